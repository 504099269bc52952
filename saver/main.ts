import { fileOfText } from "../src/interchange/file-text";
import { UnreadableFile } from "../src/values/unreadable";

function show(...content: (Node | string)[]): void {
  document.getElementById("outcome")?.replaceChildren(...content);
}

function offer(text: string): void {
  const { name, bytes } = fileOfText(text);
  const href = URL.createObjectURL(new Blob([Uint8Array.from(bytes)], { type: "application/octet-stream" }));
  const link = Object.assign(document.createElement("a"), { href, download: name, text: "save it again" });
  show(`Look for ${name} in your downloads. If it isn't there, `, link, ".");
  link.click();
}

document.addEventListener("paste", (event) => {
  // Megabytes of text in the field would hold the page up.
  event.preventDefault();
  try {
    offer(event.clipboardData?.getData("text/plain") ?? "");
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    show(error.message);
  }
});
