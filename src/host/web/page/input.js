// What SDL leaves undone in a browser: the clipboard, drops, links, the wheel and gestures.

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
 * @param {(text: string) => void} take
 */
async function readClipboard(program, files, take = program.clipboardRead) {
    try {
        const [item] = await navigator.clipboard.read();
        if (item?.types.includes("image/png") && !item.types.includes("text/plain")) {
            files.drop(new File([await item.getType("image/png")], "image.png", { type: "image/png" }));
        } else {
            const text = item?.types.includes("text/plain") ? await item.getType("text/plain") : null;
            take((await text?.text()) ?? "");
        }
    } catch {
        program.warn(`The browser did not let us read its clipboard. Press ${ctrlKeyName}+V instead.`);
    }
}

// With Ctrl, the wheel is the browser's zoom. In a frame it scrolls the page around us, except from
// a click in the frame until the pointer leaves it.
function shareWheel() {
    let isOurs = !isInFrame;
    if (isInFrame) {
        document.documentElement.classList.add("in-frame");
        element("canvas").addEventListener("pointerdown", () => (isOurs = true));
        element("canvas").addEventListener("pointerleave", () => (isOurs = false));
    }
    addEventListener("wheel", (event) => (isOurs && !event.ctrlKey) || event.stopPropagation(), { capture: true });
}

/**
 * @param {Program} program
 * @param {PageFiles} files
 * @param {(event: Event) => void} actNow
 */
function listenForInput(program, files, actNow) {
    // WebKit opens a picker, the clipboard or a keyboard only while it handles the user's gesture,
    // or in a frame that was asked for then. So the program acts inside the event. These listeners
    // come after SDL's own.
    addEventListener("touchend", (event) => event.target === element("canvas") && actNow(event));
    addEventListener("mouseup", actNow);
    addEventListener("keydown", (event) => event.repeat || actNow(event));
    addEventListener("touchcancel", () => program.cancelTouches(), { capture: true });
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
    shareWheel();
    element("canvas").addEventListener("contextmenu", (event) => event.preventDefault());
    // In a frame, keys come only after this: SDL keeps the click from doing it.
    element("canvas").addEventListener("pointerdown", () => {
        if (!document.hasFocus() || document.activeElement !== element("typing")) {
            element("canvas").focus({ preventScroll: true });
        }
    });
}
