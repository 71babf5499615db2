import { Book } from './Book'
import { Member } from './Member'
import { FINE_PER_DAY, LOAN_DAYS, MAX_FINE, MAX_LOANS } from './rules'

export class Library {
  private stock = new Array<Book>()

  addBook(book: Book) {
    if (this.titles().includes(book.getTitle())) throw new Error('duplicate')
    this.stock.push(book)
  }

  findBook(title: string) { return this.stock.find(b => b.getTitle() === title) }

  titles() { return this.stock.map(b => b.getTitle()).sort() }

  lend(title: string, member: Member, today: number) {
    const book = this.findBook(title)
    if (book && book.available() > 0 && !member.findLoan(title) && member.getLoans().length < MAX_LOANS) {
      member.addLoan({ title, dueDay: LOAN_DAYS })
      book.takeCopy()
      return true
    }
    return false
  }

  giveBack(title: string, member: Member, today: number) {
    const loan = member.findLoan(title)
    if (!loan) throw new Error('no loan')
    member.removeLoan(title)
    this.findBook(title)!.putBack()
    const late = today > loan.dueDay ? today - loan.dueDay : 0
    const fine = Math.min(late * FINE_PER_DAY, MAX_FINE)
    member.charge(fine)
    return fine
  }

  renew(title: string, member: Member, today: number) {
    const old = member.findLoan(title)
    if (!old || today > old.dueDay) return false
    member.removeLoan(title)
    member.addLoan({ title, dueDay: old.dueDay + LOAN_DAYS })
    return true
  }
}
