// A browser brings up a phone's keyboard, and composes text, only for a real field. So an unseen
// one has the focus whenever the program shows a caret, and hands on what arrives in it.

// Android's keyboards send no Backspace. They delete, so there must be something to delete.
const typingPadding = " ";

class Typing {
    #field = /** @type {HTMLInputElement} */ (element("typing"));
    #program;

    /** @param {Program} program */
    constructor(program) {
        this.#program = program;
        this.#field.addEventListener("input", (event) => {
            if (/** @type {InputEvent} */ (event).isComposing) {
                program.composing(this.#field.value.slice(typingPadding.length));
            } else {
                this.#handOn();
            }
        });
        this.#field.addEventListener("compositionend", () => this.#handOn());
        // SDL ignores a key that has no place on a keyboard.
        this.#field.addEventListener("keydown", ({ key, code }) => {
            if (key === "Enter" && code === "") {
                program.pressed("Return");
            }
        });
        // The program keeps for itself what was being composed when the user points elsewhere.
        addEventListener("pointerdown", () => this.#empty());
    }

    /** @param {boolean} touched A keyboard that the user has put away comes back at a touch. */
    followCaret(touched) {
        const caret = this.#program.caret();
        if (!caret) {
            this.#field.blur();
            return;
        }
        // The browser keeps this place in sight above the keyboard, and offers its words beside it.
        const [left, top, height] = [caret.x, caret.y, caret.height].map(
            (pixels) => `${pixels / devicePixelRatio}px`,
        );
        Object.assign(this.#field.style, { left, top, height });
        if (touched || document.activeElement !== this.#field) {
            this.#field.focus({ preventScroll: true });
            this.#empty();
        }
    }

    #handOn() {
        const text = this.#field.value;
        this.#empty();
        this.#program.composing("");
        if (text === "") {
            this.#program.pressed("Backspace");
        }
        for (const character of text.slice(typingPadding.length)) {
            this.#program.typed(character);
        }
    }

    #empty() {
        this.#field.value = typingPadding;
    }
}
