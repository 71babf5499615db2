// Week 6 pattern: "tell, don't ask"
export class Cell {
    private on: boolean;
    private onNext: boolean;
    private contacts: Cell[];

    constructor() {
        this.on = this.onNext = false;
        this.contacts = [];
    }

    report(): boolean {
        return this.on;
    }

    force(on: boolean): void {
        this.on = on;
    }

    addContact(contact: Cell): void {
        this.contacts = [...this.contacts, contact];
    }

    getReady(): void {
        let dead = 0;
        for (const contact of this.contacts) {
            if (!contact.report()) dead++;
        }
        const notDead = this.contacts.length - dead;
        this.onNext = notDead == 3 || (notDead == 2 && this.on);
    }

    go(): void {
        this.on = this.onNext;
    }
}
