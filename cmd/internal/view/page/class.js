// The page is whole without this. It adds the replays, the filter, and links that open a student's row.

const { shared, pages, students } = JSON.parse(document.querySelector("#replays").textContent);
const dialog = document.querySelector("dialog");
const rows = [...document.querySelectorAll("#students details")];

/** @param {string} piece of a page, gzipped and in base 64 */
function unpack(piece) {
  const packed = new Blob([Uint8Array.from(atob(piece), (char) => char.charCodeAt(0))]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
}

/** @param {number} student */
async function replay(student) {
  const parts = await Promise.all([pages[students[student]], shared].map(unpack));
  const address = URL.createObjectURL(new Blob(parts, { type: "text/html" }));
  const frame = dialog.querySelector("iframe").cloneNode(); // a new one adds nothing to the history
  frame.src = address;
  frame.onload = () => (URL.revokeObjectURL(address), frame.focus());
  dialog.querySelector("iframe").replaceWith(frame);
  dialog.showModal();
}

/** @param {string} text that a row must hold to be shown */
function filter(text) {
  for (const row of rows)
    row.hidden = !row.firstElementChild.textContent.toLowerCase().includes(text.trim().toLowerCase());
}

addEventListener("click", ({ target }) => {
  if (target.dataset.replay) replay(Number(target.dataset.replay));
  if (!target.matches(".names a")) return;
  filter((document.querySelector("#filter").value = ""));
  document.querySelector(target.hash).open = true;
});
document.querySelector("#filter").oninput = ({ target }) => filter(target.value);
dialog.onclose = () => dialog.querySelector("iframe").removeAttribute("src");
