// The page inside a course's page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { corridor, Tab, tabOpener, until } from "./browser.js";
import { cautionOf, startSites } from "./sites.js";

const newTab = await tabOpener(after);
const sites = await startSites(after);

async function inCourse(t, scene, options) {
    const { page } = await newTab(t);
    await page.goto(sites.course(scene, options));
    const frame = new Tab(page.frames()[1]);
    await frame.started();
    const click = async (...names) => {
        for (const name of names) {
            await page.mouse.click(...(await frame.middleOf(name)));
            await frame.rest();
        }
    };
    return { page, frame, click };
}

async function win({ page, frame }) {
    await page.mouse.click(...(await frame.square(0, 0)));
    for (let step = 0; step < 3; ++step) {
        await page.keyboard.press("ArrowRight");
    }
    await frame.says("You won");
}

test("the wheel scrolls the course's page, except after a click in the frame", async (t) => {
    const { page, frame } = await inCourse(t, { board: corridor, mode: "play" });
    const scrolled = () => page.evaluate(() => scrollY);
    await page.mouse.move(...(await frame.square(0, 0)));
    await page.mouse.wheel(0, 100);
    await until(async () => (await scrolled()) === 100);
    await page.evaluate(() => scrollTo(0, 0));
    await sleep(1000); // The browser gives one turn of the wheel to one element.

    await page.mouse.click(...(await frame.square(0, 0)));
    await page.keyboard.press("ArrowRight");
    await frame.says("moves 1\n");
    await page.mouse.wheel(0, -100);
    await frame.says("moves 0\n");
    await page.mouse.wheel(0, 100);
    await frame.says("moves 1\n");
    assert.equal(await scrolled(), 0);
});

test("Tab goes through the frame's controls and out again", async (t) => {
    const { page, frame } = await inCourse(t, { board: corridor, mode: "edit" });
    let presses = 0;
    while (await page.evaluate(() => document.activeElement.id !== "after")) {
        assert.ok(++presses < 100, "Tab never leaves the frame");
        await page.keyboard.press("Tab");
    }
    assert.ok(presses > 10, `Tab passed the frame in ${presses} presses`);
    await frame.rest();
    assert.equal(await page.evaluate(() => document.activeElement.id), "after");
});

test("a first win in another site's page offers the export and a tab of its own", async (t) => {
    const course = await inCourse(t, { board: corridor, mode: "play" });
    const { page, frame } = course;
    await win(course);
    await until(() => cautionOf(frame));
    const arrival = page.waitForEvent("download");
    await frame.page.getByRole("button", { name: "Export my data" }).click();
    assert.match(readFileSync(await (await arrival).path(), "utf8"), /rRR/);

    const opening = page.context().waitForEvent("page");
    await frame.page.getByRole("link", { name: "Open in its own tab" }).click();
    const own = new Tab(await opening);
    await own.started();
    await own.says("moves 3\n");
    await own.middleOf("Lessons");
});

test("a frame of our own site needs no warning", async (t) => {
    const course = await inCourse(t, { board: corridor, mode: "play" }, { host: "127.0.0.1" });
    await win(course);
    await sleep(2000);
    assert.equal(await cautionOf(course.frame), "");
});

for (const [host, sandbox] of [["localhost", "allow-scripts"], ["127.0.0.1", "allow-scripts allow-same-origin"]]) {
    test(`in a sandbox with "${sandbox}", a download is not called saved`, async (t) => {
        const options = { host, attributes: `sandbox="${sandbox}"`, embed: false };
        const { frame, click } = await inCourse(t, { board: corridor, mode: "play" }, options);
        await click("Export", "Export my data");
        await frame.says("Asked the browser to download");
        assert.doesNotMatch(await frame.status(), /Saved/);
        assert.match(await cautionOf(frame), /may block downloads.*Copy its text/s);
    });
}

test("from a plain frame of our own site, a download is saved", async (t) => {
    const { page, frame, click } = await inCourse(t, { board: corridor, mode: "play" }, { host: "127.0.0.1", embed: false });
    const arrival = page.waitForEvent("download");
    await click("Export", "Export my data");
    await arrival;
    await frame.says("Saved");
});
