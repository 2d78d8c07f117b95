// What a Mac and an iPhone do differently, played to Chromium. webkit.test.js has their engine.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { corridor, desktop, launch, linkTo, phone, Tab, until } from "./browser.js";
import { publishedBoards } from "./courses.js";

const browser = await launch();
after(() => browser.close());

async function newTab(t, device, scene) {
    const context = await browser.newContext({ ...device, permissions: ["clipboard-read", "clipboard-write"] });
    t.after(() => context.close());
    await context.addInitScript(() => {
        Object.defineProperty(Navigator.prototype, "platform", { value: "MacIntel" });
        delete Navigator.prototype.deviceMemory;
    });
    return Tab.open(context, linkTo(scene));
}

test("on a Mac the labels say Cmd, and Ctrl+V pastes too", async (t) => {
    const tab = await newTab(t, desktop, { board: corridor, mode: "play" });
    await tab.press("F1");
    await tab.shows("Cmd+Z");
    await tab.press("Escape", "Meta+o");
    await tab.says("Library");
    assert.doesNotMatch(await tab.text(), /Ctrl/);
    await tab.press("Escape");
    await tab.page.evaluate(() => navigator.clipboard.writeText("rR"));
    await tab.press("Control+v");
    await tab.says("moves 2\n");
});

test("Cmd+A in a field selects all, and types nothing", async (t) => {
    const tab = await newTab(t, desktop, { board: corridor, title: "Old", mode: "edit" });
    await tab.click("Title");
    const session = await tab.page.context().newCDPSession(tab.page);
    // Safari sends the letter too, unless the key is taken.
    await session.send("Input.dispatchKeyEvent", { type: "keyDown", key: "a", code: "KeyA", text: "a", windowsVirtualKeyCode: 65, modifiers: 4 });
    await tab.page.keyboard.type("New");
    await tab.shows(/^New$/m);
});

test("modifiers whose release the system has taken do not stick", async (t) => {
    const tab = await newTab(t, desktop, { board: corridor, mode: "play" });
    const session = await tab.page.context().newCDPSession(tab.page);
    // Of Cmd+Shift+4, the page sees only these.
    for (const [key, windowsVirtualKeyCode, modifiers] of [["Meta", 91, 4], ["Shift", 16, 12]]) {
        await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, code: `${key}Left`, windowsVirtualKeyCode, modifiers });
    }
    await tab.press("ArrowRight");
    await tab.says("moves 1\n");
});

test("a touch that the system cancels is no tap", async (t) => {
    const tab = await newTab(t, phone, { board: corridor, mode: "watch", after: 0 });
    const [x, y] = await tab.middleOf("Step");
    const session = await tab.page.context().newCDPSession(tab.page);
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await session.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
    await tab.rest();
    await tab.shows("· 0 expanded");
    await tab.tap("Step");
    await tab.shows("· 1 expanded");
});

test("a field moves above a keyboard that covers the page, and back", async (t) => {
    const tab = await newTab(t, phone, { board: corridor, mode: "edit" });
    await tab.tap("Level", "Title");
    const [, field] = await tab.middleOf("Title");
    const uncovered = 300;
    assert.ok(field > uncovered);
    await tab.page.evaluate((value) => {
        Object.defineProperty(visualViewport, "height", { value });
        visualViewport.dispatchEvent(new Event("resize"));
    }, uncovered);
    const top = () => tab.page.evaluate(() => canvas.getBoundingClientRect().top);
    await until(async () => field + (await top()) < uncovered - 20);
    await tab.press("Enter");
    await until(async () => (await top()) === 0);
});

test("a phone that does not say how much memory it has gets a small limit", async (t) => {
    const tab = await newTab(t, phone, { board: publishedBoards("xsokoban")[0], mode: "play" });
    assert.equal(await tab.page.evaluate(() => window.sokoscope.memoryLimit()), 256 * 2 ** 20);
});
