// Which keys are ours and which the browser's, and what SDL gets wrong about ours.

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
function listenForKeys(program, files) {
    /** @type {(event: KeyboardEvent | MouseEvent) => void} */
    const takeModifiers = (event) => {
        // Windows reports AltGr as Ctrl and Alt.
        const altGraph = event.getModifierState("AltGraph");
        program.holdModifiers(event.metaKey || (event.ctrlKey && !altGraph), event.shiftKey, event.altKey, altGraph);
    };
    /** @type {(event: KeyboardEvent) => boolean} */
    const leavesByTab = (event) => {
        const leaves = event.type === "keydown" && event.key === "Tab" && program.tabLeaves(event.shiftKey);
        if (leaves) {
            // The browser goes on from the element that has the focus.
            element("canvas").focus({ preventScroll: true });
        }
        return leaves;
    };
    /** @type {(event: KeyboardEvent) => void} */
    const sortKey = (event) => {
        typedCharacter = 0;
        const isForPage = document.querySelector("dialog[open], #splash:not([hidden]), #caution:focus-within");
        if (isForPage || isBrowsersKey(program, event) || leavesByTab(event)) {
            event.stopImmediatePropagation();
            // A Mac's browser pastes only for Cmd+V.
            if (hasAppleKeyboard && !isForPage && event.type === "keydown" && event.ctrlKey && event.key === "v") {
                event.preventDefault();
                readClipboard(program, files, program.pasted);
            }
            return;
        }
        if (event.type === "keydown" && /^[ -~]$/.test(event.key)) {
            typedCharacter = event.key.charCodeAt(0);
        }
        // SDL does this for Ctrl only, so Cmd+A in a field would go on to type an "a".
        if (event.metaKey) {
            event.preventDefault();
        }
    };
    for (const type of /** @type {const} */ (["keydown", "keyup", "mousedown", "mouseup", "mousemove", "wheel"])) {
        addEventListener(type, takeModifiers, { capture: true });
    }
    addEventListener("keydown", sortKey, { capture: true });
    addEventListener("keypress", sortKey, { capture: true });
}
