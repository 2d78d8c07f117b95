// What SDL leaves undone in a browser: the clipboard, drops, links, and the browser's own keys.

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

/**
 * For a Paste button, which is all that a phone has.
 * @param {Program} program
 * @param {PageFiles} files
 */
async function readClipboard(program, files) {
    try {
        const [item] = await navigator.clipboard.read();
        if (item?.types.includes("image/png") && !item.types.includes("text/plain")) {
            files.drop(new File([await item.getType("image/png")], "image.png", { type: "image/png" }));
        } else {
            const text = item?.types.includes("text/plain") ? await item.getType("text/plain") : null;
            program.clipboardRead((await text?.text()) ?? "");
        }
    } catch {
        program.warn("The browser keeps its clipboard from this button. Press Ctrl+V instead.");
    }
}

/**
 * @param {Program} program
 * @param {KeyboardEvent} event
 * @returns {boolean} Paste counts too, since it comes back as an event of its own.
 */
function isBrowsersKey(program, event) {
    if (event.isComposing || event.keyCode === 229) {
        return true; // An input method has it.
    }
    if (event.getModifierState("AltGraph") || /^(Control|Meta|Alt|Shift)$/.test(event.key)) {
        return false;
    }
    const ctrl = event.ctrlKey || event.metaKey;
    // On a keyboard for another alphabet, a shortcut goes by the key's place.
    const key = /^[ -~]+$/.test(event.key) ? event.key : event.code.replace("Key", "");
    const pastes = ctrl ? /^v$/i.test(key) : event.shiftKey && key === "Insert";
    const sdlName = key.replace("Arrow", "").replace("Enter", "Return");
    return (
        pastes ||
        event.altKey ||
        key.startsWith("Browser") ||
        program.browserKeeps(sdlName, ctrl, event.shiftKey)
    );
}

let typedCharacter = 0;

/** @returns {number} What the key that is going down types, if that is ASCII, or else 0. */
function takeTypedCharacter() {
    const character = typedCharacter;
    typedCharacter = 0;
    return character;
}

/**
 * @param {Program} program
 * @param {PageFiles} files
 */
function listenForInput(program, files) {
    /** @type {(event: KeyboardEvent) => void} */
    const sortKey = (event) => {
        typedCharacter = 0;
        if (isBrowsersKey(program, event) || document.querySelector("dialog[open], #splash:not([hidden])")) {
            event.stopImmediatePropagation();
        } else if (event.type === "keydown" && /^[ -~]$/.test(event.key)) {
            typedCharacter = event.key.charCodeAt(0);
        }
    };
    addEventListener("keydown", sortKey, { capture: true });
    addEventListener("keypress", sortKey, { capture: true });
    addEventListener("hashchange", () => location.hash && program.dropped(location.href, false));
    addEventListener("paste", (event) => {
        event.preventDefault();
        // Cells copied from a spreadsheet come as a picture too.
        const text = event.clipboardData?.getData("text/plain") ?? "";
        const hasRows = /\n./.test(text);
        if (hasRows || !(event.clipboardData && files.takeTransfer(event.clipboardData))) {
            program.pasted(text);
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
    addEventListener("pointerdown", () => document.hasFocus() || window.focus());
}
