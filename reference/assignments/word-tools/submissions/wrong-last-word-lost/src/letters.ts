export function clean(text: string): string {
    let lower = text.toLowerCase();
    let result = "";
    let i = 0;
    while (i < lower.length) {
        let c = lower.charAt(i);
        if (c >= "a" && c <= "z") {
            result += c;
        }
        i++;
    }
    return result;
}

export function reverse(text: string): string {
    // base case
    if (text.length <= 1) {
        return text;
    }
    return reverse(text.substring(1)) + text.charAt(0);
}

export function isPalindrome(text: string): boolean {
    let cleaned = clean(text);
    if (cleaned == reverse(cleaned)) {
        return true;
    } else {
        return false;
    }
}

export function anagrams(word: string): string[] {
    word = clean(word);
    if (word.length == 0) {
        return [""];
    }
    let answers: string[] = [];
    for (let i = 0; i < word.length; i++) {
        let rest = word.substring(0, i) + word.substring(i + 1);
        for (let ending of anagrams(rest)) {
            let answer = word.charAt(i) + ending;
            if (!answers.includes(answer)) {
                answers.push(answer);
            }
        }
    }
    answers.sort();
    return answers;
}
