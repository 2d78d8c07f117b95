// The page's side of host/storage.h. It is localStorage, because only that can be written to the
// last moment of a closing tab. What the browser will not take stays in memory for this visit.

class PageStorage {
    /** @type {Map<string, string>} */
    #unsaved = new Map();
    #warn;

    /** @param {(text: string) => void} warn Called once at most. */
    constructor(warn) {
        this.#warn = warn;
    }

    /**
     * @param {string} name
     * @returns {string | null}
     */
    read(name) {
        try {
            return this.#unsaved.get(name) ?? localStorage.getItem(name);
        } catch {
            return null;
        }
    }

    /**
     * @param {string} name
     * @param {string} text
     */
    write(name, text) {
        try {
            localStorage.setItem(name, text);
            this.#unsaved.delete(name);
        } catch (error) {
            this.#unsaved.set(name, text);
            const full = error instanceof DOMException && error.name === "QuotaExceededError";
            this.#warn(
                `${full ? "The browser's storage is full" : "The browser refuses storage"}, so ` +
                    'your progress lasts only for this visit. "Export my data" keeps it in a file.',
            );
            this.#warn = () => {};
        }
    }

    /**
     * @param {string} name
     * @param {string} otherName
     */
    move(name, otherName) {
        const text = this.read(name) ?? "";
        localStorage.removeItem(name);
        this.write(otherName, text);
    }
}
