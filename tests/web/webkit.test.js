import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { assertColour, corridor, scratchFile, Tab, until } from "./browser.js";
import { publishedBoards } from "./courses.js";
import { cautionOf, startSites } from "./sites.js";
import { WebKitPage } from "./webkit.js";

const page = await WebKitPage.launch();
after(() => page.close());
const sites = await startSites(after);

// The search on this level runs for longer than any test, so a frame is always on its way.
const whileItRuns = async () => {
    const tab = await page.tab(sites.page({ board: publishedBoards("xsokoban")[0], mode: "watch" }));
    await tab.says("Running");
    return tab;
};

test("in WebKit the page paints, runs a worker, takes typing and remembers", async () => {
    const tab = await page.tab(sites.page({ board: corridor, mode: "play" }));
    assertColour((await tab.pixels()).at(...(await tab.square(0, 0))), "wall", "light");
    await tab.says("Still winnable");
    await tab.press("Right", "Right");
    await tab.reload();
    await tab.says("moves 2\n");
    await tab.click("Edit", "Title");
    await tab.press("ctrl+a");
    await page.keyboard.type("Shed");
    await tab.shows(/^Shed$/m);
});

test("while a search runs, the picker opens, and its file arrives", async () => {
    const tab = await whileItRuns();
    await tab.click("Open");
    // Under WebDriver, WebKit cancels a picker as soon as it has agreed to open it. It can collect
    // an input only if that is outside the document, and then we would find none here.
    await page.evaluate(() => document.querySelector("input[type=file]").addEventListener("cancel", () => (window.wasOpened = true)));
    await tab.click(/^(Open a file|File)/);
    await until(() => page.evaluate(() => window.wasOpened));
    await page.chooseFile(scratchFile("late.xsb", "######\n#@$ .#\n######\nTitle: Chosen late\n"));
    await tab.shows("Chosen late");
});

test("while a search runs, Copy and Paste reach the real clipboard", async () => {
    const tab = await whileItRuns();
    await tab.click("View", "Copy link");
    await until(async () => (await page.clipboard()).includes("sokoscope.html#"), () => tab.status());
    await tab.press("Escape", "ctrl+c");
    await until(async () => (await page.clipboard()).includes("#####"), () => tab.status());
    page.copy("######\n#.$ @#\n######\nTitle: Pasted room\n");
    await tab.press("ctrl+v");
    await tab.shows("Pasted room");
});

test("the first win brings a warning that Safari erases what is not used", async () => {
    const tab = await page.tab(sites.page({ board: "#####\n#@$.#\n#####", mode: "play" }));
    await tab.says("Still winnable");
    await sleep(1500);
    assert.equal(await cautionOf(tab), "");
    await tab.press("Right");
    await until(async () => (await cautionOf(tab)).includes("may erase your work"));
});

test("in a frame of another site, the first win brings the offer of a tab of its own", async () => {
    await page.open(sites.course({ board: "#####\n#.$@#\n#####", mode: "play" }));
    await page.enterFrame();
    const tab = new Tab(page);
    await tab.started();
    await page.mouse.click(...(await tab.square(0, 0)));
    await tab.press("Left");
    await tab.says("You won");
    await until(async () => /may forget your work.*Open in its own tab/s.test(await cautionOf(tab)));
});
