// Keeps the address in step with the scene, so that a reload, Back and Forward all come back to it.
// See session/address.h.

/** @typedef {{id: number, fragment: string, place: string}} HistoryEntry */

const lastEntryName = "sokoscope/last-entry";

// Frames share their sessionStorage, so in a frame the last entry may be that of another one.
function isReloadedTab() {
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    return !isInFrame && visit?.type === "reload";
}

class PageAddress {
    /** @type {HistoryEntry | null} */
    #entry = null;
    #timer = 0;
    #isWritten = true;

    /**
     * What the address asks for. It has no place unless we wrote this very address ourselves.
     * @param {boolean} isAfterReload
     * @returns {{link: string, place: string}}
     */
    read(isAfterReload) {
        clearTimeout(this.#timer);
        this.#timer = 0;
        this.#isWritten = true;
        /** @type {HistoryEntry | null} */
        let entry = history.state?.fragment === location.hash.slice(1) ? history.state : null;
        try {
            const last = JSON.parse(sessionStorage.getItem(lastEntryName) ?? "null");
            // If the address changes while a reload is under way, Chromium loads the older address,
            // and without its state.
            entry = last && (isAfterReload || last.id === entry?.id) ? last : entry;
            sessionStorage.removeItem(lastEntryName);
        } catch {
            // Without storage, the address is at most half a second old.
        }
        this.#entry = entry;
        return entry ? { link: `#${entry.fragment}`, place: entry.place } : { link: location.hash && location.href, place: "" };
    }

    /**
     * @param {string} fragment
     * @param {string} place
     * @param {boolean} isNewEntry
     */
    show(fragment, place, isNewEntry) {
        // A frame's history is its parent's too, and Back there should not step through our scenes.
        if (isNewEntry && !isInFrame) {
            this.#write("replaceState");
            this.#entry = { id: Math.random(), fragment, place };
            this.#isWritten = false;
            this.#write("pushState");
            return;
        }
        this.#entry = { id: this.#entry?.id ?? Math.random(), fragment, place };
        this.#isWritten = false;
        if (this.#timer === 0) {
            this.#writeNowAndLater();
        }
    }

    // It is too late to change the address of a page that is being left or reloaded.
    leave() {
        try {
            sessionStorage.setItem(lastEntryName, JSON.stringify(this.#entry));
        } catch {
            // As in read().
        }
    }

    // Safari allows 100 changes to the history in 10 seconds, and other browsers have limits too.
    #writeNowAndLater() {
        const pauseMilliseconds = 400;
        this.#timer = this.#isWritten ? 0 : window.setTimeout(() => this.#writeNowAndLater(), pauseMilliseconds);
        this.#write("replaceState");
    }

    /** @param {"pushState" | "replaceState"} method */
    #write(method) {
        if (this.#entry === null || this.#isWritten) {
            return;
        }
        this.#isWritten = true;
        try {
            history[method](this.#entry, "", `#${this.#entry.fragment}`);
        } catch {
            // Some frames may not change their address. The scene is still on screen.
        }
    }
}
