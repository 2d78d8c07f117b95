// Says when the browser may not keep the user's work, though it reports no error, and offers what
// helps. It is part of the document, so it shows in a frame that has no top bar, and its link is real.

/** @returns {boolean} Whether we are in a frame of another origin's page. */
function isInForeignFrame() {
    try {
        return isInFrame && window.top?.origin !== origin;
    } catch {
        return true;
    }
}

/**
 * A sandbox drops a download without a word, unless it has "allow-downloads". Only a parent of our
 * own origin lets us see whether we are in one.
 * @returns {boolean}
 */
function mayDropDownloads() {
    const frame = /** @type {HTMLIFrameElement | null} */ (isInForeignFrame() ? null : frameElement);
    return isInForeignFrame() || Boolean(frame?.hasAttribute("sandbox") && !frame.sandbox.contains("allow-downloads"));
}

/** @returns {boolean} Safari does, and so does every browser on an iPhone, except on the home screen. */
function erasesUnusedSites() {
    return navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;
}

/** @returns {Promise<string>} Why what we store may not last, or nothing. */
async function whyStorageMayNotLast() {
    if (isInForeignFrame()) {
        return (
            "Sokoscope is inside another site's page here, so your browser may forget your work " +
            "when it closes. Export it now, and drop that file on Sokoscope in a tab of its own."
        );
    }
    if (erasesUnusedSites() && !(await navigator.storage?.persist?.().catch(() => false))) {
        return "This browser may erase your work if you do not come back within a week. To keep it, export it to a file.";
    }
    return "";
}

class Caution {
    #program;

    /** @param {Program} program */
    constructor(program) {
        this.#program = program;
        element("caution-close").onclick = () => {
            element("caution").hidden = true;
            element("canvas").focus({ preventScroll: true });
        };
        // The address follows the scene, so the new tab goes on from here.
        const link = /** @type {HTMLAnchorElement} */ (element("caution-link"));
        link.hidden = !isInFrame;
        for (const type of ["focus", "pointerdown"]) {
            link.addEventListener(type, () => (link.href = addressOfOwnTab()));
        }
    }

    // The moment that matters is the first win, finished lesson or level of the user's own.
    warnAtFirstWork() {
        if (!isInForeignFrame() && !erasesUnusedSites()) {
            return;
        }
        const lookMilliseconds = 1000;
        this.#program.hasNewWork();
        const timer = setInterval(async () => {
            if (this.#program.hasNewWork()) {
                clearInterval(timer);
                const words = await whyStorageMayNotLast();
                if (words) {
                    this.#show(words, "Export my data", this.#program.exportMyData);
                }
            }
        }, lookMilliseconds);
    }

    /**
     * Offers other ways to save a file, if its download may have been dropped.
     * @param {string} path
     */
    doubtDownload(path) {
        if (!mayDropDownloads()) {
            return;
        }
        const name = path.slice(path.lastIndexOf("/") + 1);
        const isText = !/\.(png|gif|zip)$/i.test(name);
        this.#show(
            `The page around Sokoscope may block downloads. If ${name} did not arrive, ` +
                `${isText ? "copy its text, or " : ""}save it again in a tab of its own.`,
            isText ? "Copy its text" : "",
            () => copyText(this.#program, new TextDecoder().decode(this.#program.FS.readFile(path))),
        );
    }

    /**
     * @param {string} words
     * @param {string} label Of the button, or nothing if there is none.
     * @param {() => void} act
     */
    #show(words, label, act) {
        Object.assign(element("caution-link"), { href: addressOfOwnTab() });
        Object.assign(element("caution-action"), { textContent: label, hidden: !label, onclick: () => act() });
        element("caution").hidden = false;
        element("caution-words").textContent = words;
    }
}

/** @returns {string} Our address, without the flag that hides the top bar. */
function addressOfOwnTab() {
    const fields = location.hash.slice(1).split("&").filter((field) => !/^embed(=|$)/.test(field));
    return `${location.href.split("#")[0]}#${fields.join("&")}`;
}
