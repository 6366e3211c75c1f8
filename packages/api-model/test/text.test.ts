import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { closest, editDistance, listChoices, oneLine, plainText, sentencesOf, shorten } from "../src/index.js";

describe("plainText", () => {
  it.each([
    ["<p>One.</p> <P class='x'>Two<br/>three</P>", "One.\n\nTwo\nthree"],
    ["<ul><li> <p>a</p> </li><li>b</li></ul>", "- a\n\n- b"],
    ["<table><tr><th>a</th><td>b</td></tr></table>", "a b"],
    ["<del>old</del> <abbr title='x'>new</abbr>", "old new"],
    ["a &amp;&nbsp;b &lt;p&gt; &#233; ?x=1&copy=2", "a & b <p> é ?x=1&copy=2"],
    ["a<!-- hidden --><script>x()</script><style>p{}</style>b", "ab"],
    ["List<string> for <your-token> if a < b", "List<string> for <your-token> if a < b"],
    ["Use `<b>`, or `<script>` with `</script>`.", "Use `<b>`, or `<script>` with `</script>`."],
    ["/db/<table>?code=<code>", "/db/<table>?code=<code>"],
    ["`/db/<table>`", "`/db/<table>`"],
    ["size=<code>1</code>", "size=1"],
    ['## Title\r\n**Bold** [docs](https://a.test "t") ![logo](a.png)', "Title\nBold docs logo"],
    ["> [!NOTE]\n> Careful\n> 1. First", "Careful\n1. First"],
    [">= 0\n> 10 is slow\n>0.5 too", ">= 0\n> 10 is slow\n>0.5 too"],
    ["\u001b[31mred\u0007 &#27;[2J\u202eend", "red end"],
  ])("reads %j as %j", (written, wanted) => expect(plainText(written)).toBe(wanted));

  it("keeps links when asked", () => {
    expect(plainText('<a href="/a">A</a> [B](/b)', { keepLinks: true })).toBe("A (/a) B (/b)");
  });

  it.each(["<a ", "<!--", "[", "**", " ", "`", "-\n", "&a", "=<code>"])("gets through a long run of %j", (unit) => {
    expect(plainText(`${unit.repeat(100_000)} end`)).toMatch(/end$/);
  });
});

it.each([
  ["One. Two! Three", ["One.", "Two!", "Three"]],
  ["Use v1.2, e.g. This one. Done.", ["Use v1.2, e.g. This one.", "Done."]],
  ["A wrapped\nline\n- item\n\nNext", ["A wrapped line", "- item", "Next"]],
  ["注文を作成。返金する。", ["注文を作成。", "返金する。"]],
])("splits %j into sentences", (text, wanted) => expect(sentencesOf(text)).toEqual(wanted));

it.each([
  ["short", 5, "short"],
  ["several short words", 15, "several short…"],
  ["abc😀def", 4, "abc…"],
])("shortens %j to %i", (text, length, wanted) => expect(shorten(text, length)).toBe(wanted));

it("puts choices on one line, and counts those left out", () => {
  expect(oneLine(" a\r\n\tb\u0000 ")).toBe("a b");
  expect(listChoices(["a\nb", "c", "d"], 2)).toBe("a b, c and 1 more");
});

describe("closest", () => {
  it.each([
    ["ordre", ["Order"]],
    ["refund", ["Refund", "RefundReason"]],
    ["zebra", []],
  ])("suggests for %s: %j", (wanted, near) =>
    expect(closest(wanted, ["RefundReason", "Order", "Refund", "Pet"])).toEqual(near),
  );

  it("counts edits as the recursive definition does", () => {
    const plain = (a, b) => {
      if (!a || !b) return a.length + b.length;
      const swap = a.length > 1 && a[0] === b[1] && a[1] === b[0] ? plain(a.slice(2), b.slice(2)) + 1 : Infinity;
      return Math.min(
        swap,
        plain(a.slice(1), b) + 1,
        plain(a, b.slice(1)) + 1,
        plain(a.slice(1), b.slice(1)) + Number(a[0] !== b[0]),
      );
    };
    const word = fc.string({ unit: fc.constantFrom("a", "b", "c"), maxLength: 5 });
    const property = fc.property(
      word,
      word,
      fc.nat(5),
      (a, b, limit) => editDistance(a, b, limit) === Math.min(plain(a, b), limit + 1),
    );
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
