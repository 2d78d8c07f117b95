// A browser brings up a phone's keyboard, and composes text, only for a real field. So an unseen
// one has the focus whenever the program shows a caret, and hands on what arrives in it.

// Android's keyboards send no Backspace. They delete, so there must be something to delete.
const typingPadding = " ";

/**
 * A phone's keyboard does not make the page smaller. It covers it, and only `visualViewport` tells.
 * @param {number} bottom Of the caret, in CSS pixels.
 * @returns {number} How far the canvas must move up for the field to be in sight.
 */
function liftAboveKeyboard(bottom) {
    const margin = 24;
    const edge = visualViewport ? visualViewport.offsetTop + visualViewport.height : innerHeight;
    return Math.round(Math.max(0, Math.min(bottom + margin, innerHeight) - edge));
}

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
        visualViewport?.addEventListener("resize", () => program.repaint());
        visualViewport?.addEventListener("scroll", () => program.repaint());
    }

    /** @param {boolean} touched A keyboard that the user has put away comes back at a touch. */
    followCaret(touched) {
        const caret = this.#program.caret();
        const lift = caret ? liftAboveKeyboard((caret.y + caret.height) / devicePixelRatio) : 0;
        element("canvas").style.top = `${-lift}px`;
        if (!caret) {
            if (document.activeElement === this.#field) {
                element("canvas").focus({ preventScroll: true });
            }
            return;
        }
        // The browser offers its words beside this place.
        const [left, top, height] = [caret.x, caret.y, caret.height].map((pixels) => pixels / devicePixelRatio);
        Object.assign(this.#field.style, { left: `${left}px`, top: `${top - lift}px`, height: `${height}px` });
        // The user may have gone on to the page around our frame.
        if (touched || (document.hasFocus() && document.activeElement !== this.#field)) {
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
