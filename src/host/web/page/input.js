// What SDL leaves undone in a browser: the clipboard, drops, and the browser's own keys.

/**
 * @param {Program} program
 * @param {string} text
 */
async function copyText(program, text) {
    try {
        await navigator.clipboard.writeText(text);
    } catch {
        // Pages on plain http, and frames in other sites, have only the older way.
        /** @type {(event: ClipboardEvent) => void} */
        const fill = (event) => {
            event.clipboardData?.setData("text/plain", text);
            event.preventDefault();
        };
        document.addEventListener("copy", fill);
        if (!document.execCommand("copy")) {
            program.warn("Nothing was copied after all: the browser refused.");
        }
        document.removeEventListener("copy", fill);
    }
}

/** @param {Program} program */
async function readClipboard(program) {
    try {
        program.clipboardRead(await navigator.clipboard.readText());
    } catch {
        program.warn("The browser keeps its clipboard from this button. Press Ctrl+V instead.");
    }
}

/**
 * Reload, zoom, tabs, the address bar and the like. Paste too, which comes back as its own event.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isBrowsersKey(event) {
    if (event.getModifierState("AltGraph") || /^(Control|Meta|Alt|Shift)$/.test(event.key)) {
        return false;
    }
    if (event.ctrlKey || event.metaKey) {
        const name = /^[ -~]+$/.test(event.key) ? event.key : event.code.replace("Key", "");
        const ours = event.shiftKey ? /^(z|Arrow.*|Home|End)$/i : /^([aceosxyz]|Arrow.*|Home|End|Backspace|Delete|Enter)$/i;
        return !ours.test(name);
    }
    return event.altKey || /^(F5|F6|F7|F10|F11|F12|Browser.*)$/.test(event.key);
}

/**
 * @param {Program} program
 * @param {PageFiles} files
 */
function listenForInput(program, files) {
    /** @type {(event: KeyboardEvent) => void} */
    const hideFromSdl = (event) => {
        if (isBrowsersKey(event) || document.querySelector("dialog[open]")) {
            event.stopImmediatePropagation();
        }
    };
    addEventListener("keydown", hideFromSdl, { capture: true });
    addEventListener("keypress", hideFromSdl, { capture: true });
    addEventListener("paste", (event) => {
        event.preventDefault();
        if (event.clipboardData && !files.takeTransfer(event.clipboardData)) {
            program.pasted(event.clipboardData.getData("text/plain"));
        }
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
        event.preventDefault();
        if (event.dataTransfer && !files.takeTransfer(event.dataTransfer)) {
            program.dropped(event.dataTransfer.getData("text/plain"), false);
        }
    });
    // With Ctrl, the wheel is the browser's zoom.
    addEventListener("wheel", (event) => event.ctrlKey && event.stopPropagation(), { capture: true });
    element("canvas").addEventListener("contextmenu", (event) => event.preventDefault());
    // In a frame, keys come only after this: SDL keeps the click from doing it.
    addEventListener("pointerdown", () => window.focus());
}
