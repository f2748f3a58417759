// The order slip. What the link holds is checked, and reaches the page only as text.
"use strict";

// All that a game's slip.js may use. docs/adding-a-game.md describes it.
const slip = {
  games: new Map(),

  element(tag, attributes, ...children) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.append(...children);
    return element;
  },

  button(label, tapped, attributes = {}) {
    const button = slip.element("button", { type: "button", ...attributes }, label);
    button.addEventListener("click", tapped);
    return button;
  },

  isOn: toggle => toggle.getAttribute("aria-pressed") === "true",
  turn: (toggles, on) => toggles.forEach(toggle => toggle.setAttribute("aria-pressed", on)),

  // `rivals` gives the toggles that go off when this one is tapped.
  toggle(label, rivals = () => [], attributes = {}) {
    const toggle = slip.button(label, () => {
      const on = !slip.isOn(toggle);
      slip.turn(rivals(), false);
      slip.turn([toggle], on);
    }, { "aria-pressed": false, ...attributes });
    return toggle;
  },

  // A hand is one character a card, with T for 10. Each toggle's `value` is its rank.
  cards(hand, rivals, captions = {}) {
    const spoken = { J: "Jack", Q: "Queen", K: "King", A: "Ace" };
    return [...slip.checked(hand, /^[2-9TJQKA]{0,52}$/)].map(letter => {
      const rank = letter === "T" ? "10" : letter, caption = captions[rank];
      const name = [...new Set([spoken[rank] ?? rank, caption ?? ""])].filter(Boolean).join(", ");
      const card = slip.toggle(rank, rivals, { class: "card", value: rank, "aria-label": name });
      if (caption) card.append(slip.element("small", {}, caption));
      return card;
    });
  },

  // Aces go last, where the umpire cannot take one for the word "a".
  spelt: ranks => [...ranks].sort((one, other) => (one === "A") - (other === "A")).join(" "),

  // `tell(text, tone)` shows a verdict, which a screen reader announces. The tone is "good", "loses" or none.
  verdict() {
    const element = slip.element("p", { role: "status", class: "verdict" });
    const tell = (text, tone = "") => {
      if (element.textContent !== text) element.textContent = text;
      element.className = `verdict ${tone}`;
    };
    return { element, tell };
  },

  checked(text, pattern) {
    if (typeof text !== "string" || !pattern.test(text)) throw new SyntaxError("the link is damaged");
    return text;
  },

  number: text => Number(slip.checked(text, /^\d{1,9}$/)),
};

{
  const byId = id => document.getElementById(id);
  const titles = new Map([...byId("titles").children].map(item => [item.dataset.game, item.textContent]));
  let matches = [], subject = "";

  // For a game with no slip of its own: a line of the order form.
  function formLine() {
    const input = slip.element("input", { type: "text", autocomplete: "off", autocapitalize: "none" });
    const element = slip.element("p", {}, "Type your order, as your mail describes it:", input);
    input.setAttribute("aria-label", "Your order");
    return [{ element, order: () => input.value.trim() }];
  }

  function readMatch(text) {
    const fields = text.split(",").map(field => decodeURIComponent(field.replaceAll("+", " ")));
    const [id, game, rivals, minute, position] = fields;
    const match = slip.number(id), deadline = new Date(60000 * slip.number(minute));
    const owed = (position && slip.games.get(game) || formLine)(position);
    const when = { weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit", timeZoneName: "short" };
    const heading = slip.element("h2", { id: `match-${match}` }, `Match ${match}${rivals ? ` v ${rivals}` : ""}`);
    const terms = slip.element("p", { class: "dim" }, `${titles.get(game) ?? game}, by ${deadline.toLocaleString("en-GB", when)}`);
    const late = slip.element("p", { class: "warning" }, "This deadline has passed, so these orders may be too late. Look for a newer mail.");
    const section = slip.element("section", { "aria-labelledby": heading.id }, heading, terms, late, ...owed.map(one => one.element));
    return { section, checkTime: () => { late.hidden = Date.now() < deadline; }, strokes: owed.map(one => ({ ...one, heading: `match ${match}${one.set ? ` set ${one.set}` : ""}` })) };
  }

  function readLink(fragment) {
    const [format, key, ...spelt] = fragment.split("/");
    slip.checked(format, /^{{ format }}$/);
    slip.checked(spelt.pop(), /^end$/);
    return { key: slip.checked(key, /^[a-z0-9]{6,40}$/), matches: spelt.map(readMatch) };
  }

  function show() {
    let link = null;
    try {
      link = readLink(location.hash.slice(1));
    } catch (error) {
      if (!(error instanceof SyntaxError || error instanceof URIError)) throw error;
    }
    byId("no-link").hidden = Boolean(location.hash);
    byId("damaged").hidden = Boolean(link || !location.hash);
    byId("slip").hidden = byId("bar").hidden = !link;
    matches = link?.matches ?? [];
    byId("matches").replaceChildren(...matches.map(match => match.section));
    byId("subject").textContent = subject = `Orders [#${link?.key}]`;
    refresh();
  }

  function refresh() {
    for (const match of matches) match.checkTime();
    const strokes = matches.flatMap(match => match.strokes);
    const lines = strokes.flatMap(({ heading, order }) => [order()].filter(Boolean).map(text => `${heading}: ${text}`));
    const open = byId("open"), losing = byId("matches").querySelectorAll(".loses").length;
    byId("orders").value = lines.join("\n");
    byId("orders").rows = Math.max(2, lines.length + 1);
    byId("progress").textContent = `${lines.length} of ${strokes.length} ordered${losing ? `, ${losing} to check` : ""}`;
    byId("copy").disabled = !lines.length;
    byId("copied").textContent = "";
    open.setAttribute("aria-disabled", !lines.length);
    if (!lines.length) return open.removeAttribute("href");
    const to = encodeURIComponent(byId("umpire").textContent).replace("%40", "@");
    const body = lines.map(line => `${line}\r\n`).join("");
    open.href = `mailto:${to}?subject=${encodeURIComponent(subject)}&body=${encodeURIComponent(body)}`;
  }

  async function copy() {
    let copied = true;
    try {
      await navigator.clipboard.writeText(byId("orders").value);
    } catch {
      // A site without HTTPS has no such clipboard.
      byId("orders").select();
      copied = document.execCommand("copy");
    }
    byId("copied").textContent = copied ? "Copied." : "They are selected above: copy them from there.";
  }

  for (const change of ["click", "input"]) byId("matches").addEventListener(change, refresh);
  byId("copy").addEventListener("click", copy);
  addEventListener("hashchange", show);
  addEventListener("DOMContentLoaded", show);
}
