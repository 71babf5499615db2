import { clean } from "./letters";

export function splitWords(text: string): string[] {
    let words: string[] = [];
    let current = "";
    for (let i = 0; i < text.length; i++) {
        let c = text.charAt(i);
        if (c == " " || c == "\t" || c == "\n") {
            if (clean(current) != "") {
                words.push(clean(current));
            }
            current = "";
        } else {
            current += c;
        }
    }
    if (clean(current) != "") {
        words.push(clean(current));
    }
    return words;
}

export function countWords(text: string): Map<string, number> {
    let counts = new Map<string, number>();
    for (let word of splitWords(text)) {
        let before = counts.get(word);
        if (before == undefined) {
            counts.set(word, 1);
        } else {
            counts.set(word, before + 1);
        }
    }
    return counts;
}

export function commonest(text: string): string | undefined {
    let winner: string | undefined = undefined;
    let highest = 0;
    for (let [word, count] of countWords(text)) {
        if (count > highest) {
            highest = count;
            winner = word;
        }
    }
    return winner;
}
