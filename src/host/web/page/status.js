// The element with role="status": what the screen says, at a pace that a screen reader can bear.

const statusPauseMilliseconds = 500;
const countingPauseMilliseconds = 3000;

class StatusWords {
    #program;
    #willLook = false;
    #lastSeen = "";
    #shown = "";
    #shownAt = -Infinity;

    /** @param {Program} program */
    constructor(program) {
        this.#program = program;
    }

    /** After each frame. */
    lookSoon() {
        const lookMilliseconds = 150;
        if (!this.#willLook) {
            this.#willLook = true;
            setTimeout(() => this.#look(), lookMilliseconds);
        }
    }

    #look() {
        this.#willLook = false;
        const words = this.#program.status();
        /** @type {(text: string) => string} */
        const withoutNumbers = (text) => text.replace(/\d[\d,.]*/g, "");
        const stillCounting =
            words !== this.#lastSeen && withoutNumbers(words) === withoutNumbers(this.#shown);
        const pause = stillCounting ? countingPauseMilliseconds : statusPauseMilliseconds;
        this.#lastSeen = words;
        if (words === this.#shown) {
            return;
        }
        if (performance.now() < this.#shownAt + pause) {
            this.lookSoon();
            return;
        }
        this.#shown = words;
        this.#shownAt = performance.now();
        this.#show(words.match(/.+\n/g) ?? []);
    }

    /**
     * A line that stays is left alone, so that it is not read out again.
     * @param {string[]} lines
     */
    #show(lines) {
        const status = element("status");
        [...status.childNodes].filter((it) => !lines.includes(it.textContent ?? "")).forEach((it) => it.remove());
        lines.forEach((textContent, index) => {
            const there = status.childNodes[index] ?? null;
            if (there?.textContent !== textContent) {
                status.insertBefore(Object.assign(document.createElement("div"), { textContent }), there);
            }
        });
        [...status.childNodes].slice(lines.length).forEach((it) => it.remove());
    }
}
