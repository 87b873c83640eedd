import { build, button, element, make } from "./dom.ts";

/** Shows a message across the page until it is dismissed, or its action is taken. Returns what takes it away. */
export function notify(text: string, action?: { label: string; act(): unknown }) {
  const notices = element("#notices");
  for (const old of notices.children) if (old.firstChild?.textContent === text) old.remove();
  const dismiss = () => notice.remove();
  const close = button("quiet", dismiss, "✕");
  close.ariaLabel = "Dismiss";
  const notice = build(
    "div",
    "notice",
    make("p", "", text),
    action && button("", () => (dismiss(), action.act()), action.label),
    close,
  );
  notices.append(notice);
  while (notices.children.length > 3) notices.firstChild?.remove();
  return dismiss;
}
