// What kind of device and of browser the page is in.

const hasAppleKeyboard = /^(Mac|iPhone|iPad)/.test(navigator.platform);
const ctrlKeyName = hasAppleKeyboard ? "Cmd" : "Ctrl";
const isInFrame = window.top !== window.self;

// Only Chromium says how much memory the device has. A phone or a tablet that does not say is taken
// for a small one, because it ends a tab that uses too much, with no error for us to catch.
// host/web/machine.cpp reads this, in the workers too.
Object.assign(globalThis, {
    deviceGibibytes: Reflect.get(navigator, "deviceMemory") ?? (matchMedia("(pointer: coarse)").matches ? 1 : null),
});
const deviceScript = `globalThis.deviceGibibytes = ${Reflect.get(globalThis, "deviceGibibytes")};`;
