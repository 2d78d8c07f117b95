import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { onCommandLine, scratchFile, tabOpener } from "./browser.js";

const newTab = await tabOpener(after);

function folderOf(name, files) {
    const folder = scratchFile(name);
    for (const [path, text] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), text);
    }
    return folder;
}

test("a class is marked as on the command line, and nothing leaves the page", async (t) => {
    const levels = scratchFile("set.xsb", "#######\n# @ $.#\n#######\n\n#######\n#.$ @ #\n#######\n");
    const work = folderOf("homework", {
        "Zoë/1.txt": "-\nl\nr\n", "Zoë/2.txt": "-\nr\nl\n",
        "Bo/1.txt": "-\nl\nr\nlr\n", "Bo/2.txt": "-\nr\nl\nrl\n",
    });
    const list = scratchFile("list.csv", "ID,Name\n7,Zoë\n8,Bo\n9,Cy\n");
    const tab = await newTab(t);
    const requests = [];
    tab.page.context().on("request", (request) => request.url().startsWith("http") && requests.push(request.url()));
    await tab.drop(levels);
    await tab.shows("set.xsb: 2 levels");
    await tab.drop(work);
    await tab.shows("homework · 2 students");

    await tab.pick(list, "Judged as", "Add the class list…");
    await tab.shows("homework · 3 students");
    const gradebook = await tab.download("Save the gradebook");
    assert.match(gradebook.bytes.toString(), /^Zoë,7,100,/m);
    // The command fails because some students are not right.
    assert.throws(() => onCommandLine("mark", levels, work, "--roster", list, "--output", "csv"),
        { stdout: gradebook.bytes.toString() });
    const feedback = await tab.download("Save the feedback");
    assert.equal(feedback.name, "feedback.zip");
    assert.ok(feedback.bytes.includes("Bo.txt"));

    await tab.click("Mistake The start is not marked");
    await tab.shows("Bo · 85 points");
    await tab.click("Play this trace");
    await tab.shows(/a state expanded twice/);
    assert.deepEqual(requests, []);
});
