// The address follows the scene, so that a reload, Back and Forward all come back to it.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { corridor, desktop, linkTo, pageAddress, scratchFile, Tab, tabOpener, until } from "./browser.js";

const openTab = await tabOpener(after);
const fragmentHas = (tab, part) => until(() => tab.page.url().includes(part), () => `${part} is not in ${tab.page.url()}`);

test("a reload stays at the lesson's step, and does not go back to the link", async (t) => {
    const tab = await openTab(t, desktop, linkTo({ lesson: 1 }));
    await tab.press("l");
    await tab.click((await tab.frame()).controls.find(({ name }) => name.startsWith("2. ")).name, "Next", "Next");
    await tab.shows("Step 3 of");
    await tab.reload();
    await tab.says("Lesson 2 of");
    await tab.shows("Step 3 of");
    await fragmentHas(tab, "lesson=2&step=3");
});

test("Back and Forward go by mode and level, and the moves stay the player's own", async (t) => {
    const tab = await openTab(t, desktop, linkTo({ board: corridor, algorithm: "dfs", after: 1 }));
    await tab.click("Play");
    await tab.press("ArrowRight", "ArrowRight");
    await fragmentHas(tab, "moves=rr");
    await tab.click("Edit");
    await tab.page.goBack();
    await tab.says("Move 2 of 2");
    await tab.page.goBack();
    await tab.shows("Paused · 1 expanded");
    await fragmentHas(tab, "algorithm=dfs");
    await tab.page.goForward();
    await tab.says("Move 2 of 2");
    await tab.reload();
    await tab.press("ArrowRight");
    await tab.shows("That is your best so far");
});

test("a move that is made while a reload is under way is kept, as the player's own", async (t) => {
    const tab = await openTab(t, desktop, linkTo({ board: corridor, mode: "play" }));
    await tab.press("ArrowRight");
    await fragmentHas(tab, "moves=r");
    await sleep(500); // After this pause, the next move changes the address at once.
    const loaded = tab.page.waitForEvent("load");
    await tab.page.evaluate(() => {
        location.reload();
        dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", code: "ArrowRight", keyCode: 39 }));
    });
    await loaded;
    await tab.started();
    await tab.says("Move 2 of 2");
    await tab.press("ArrowRight");
    await tab.shows("That is your best so far");
});

test("each scene comes back by reload, by its address and on the bare address", async (t) => {
    const scenes = [
        { level: 2, after: 9, view: "tree", algorithm: "astar", state: 3, successor: 2 },
        { level: 2, mode: "compare", race: "bfs:moves:none/dfs:pushes:all", after: 4 },
        { board: "#$-|#.*", mode: "edit", title: "Half" },
    ];
    const settledStatus = async (tab) => {
        await until(() => tab.page.evaluate(() => window.sokoscope.settled()));
        await tab.rest();
        return (await tab.page.evaluate(() => window.sokoscope.status())) + new URL(tab.page.url()).hash;
    };
    for (const scene of scenes) {
        const tab = await openTab(t, desktop, linkTo(scene));
        await fragmentHas(tab, "title=");
        const seen = await settledStatus(tab);
        const comesBack = (other) => until(async () => (await settledStatus(other)) === seen, () => settledStatus(other));
        await tab.reload();
        await comesBack(tab);
        await comesBack(await openTab(t, desktop, tab.page.url()));
        await comesBack(await Tab.open(tab.page.context(), pageAddress));
    }
});

test("merely showing a frame changes nothing that is saved", async (t) => {
    const tab = await openTab(t, desktop, linkTo({ lesson: 2, step: 3 }));
    const stored = () => tab.page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));
    await tab.reload();
    const before = await stored();
    const frames = [{ lesson: 1, embed: 1 }, { board: corridor, mode: "play", moves: "r" }];
    const slide = scratchFile("slide.html", frames.map((it) => `<iframe src="${linkTo(it)}" width=600 height=500></iframe>`).join(""));
    await tab.page.goto(pathToFileURL(slide).href);
    await until(() => tab.page.frames().length === 3);
    for (const frame of tab.page.frames().slice(1)) {
        await frame.waitForFunction(() => window.sokoscope?.settled());
        await frame.evaluate(() => window.sokoscope.save());
    }
    assert.equal(await stored(), before);
});

test("R asks for the trace's file again, and judges what it now holds", async (t) => {
    const tab = await openTab(t, desktop, linkTo({ board: corridor, after: 0 }));
    const file = scratchFile("trace.txt", "-\nr\nr\n");
    await tab.drop(file);
    await tab.shows(/Line 3/i);
    writeFileSync(file, "-\nr\nrR\nrRl\n");
    await tab.pick(file, "Reset");
    await tab.shows("trace (2).txt");
    await until(async () => !/Line 3|Judging/i.test(await tab.text()));
});
