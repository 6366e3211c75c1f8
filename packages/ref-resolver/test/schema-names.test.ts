import { expect, it } from "vitest";
import { assignNames, idOf, isNameable } from "../src/index.js";

function place(ref) {
  const [file, fragment = ""] = ref.split("#");
  return { document: `file:///specs/${file || "api.yaml"}`, pointer: fragment.split("/").slice(1) };
}

it.each([
  ["#/components/schemas/Pet", true],
  ["#/definitions/Pet", true],
  ["#/components/schemas/Pet/$defs/Tag", true],
  ["pet.yaml", true],
  ["models.yaml#/Pet", true],
  ["#", false],
  ["#/components/schemas/Pet/properties/name", false],
  ["#/components/schemas/Pet/properties/schemas/items", false],
])("%s deserves a name: %s", (ref, wanted) => expect(isNameable(place(ref), "file:///specs/api.yaml")).toBe(wanted));

it.each([
  [["pet.yaml", "my%20cat.JSON"], [], ["pet", "my cat"]],
  [["a.yaml#/Address", "b.yaml#/Address"], [], ["Address", "b.Address"]],
  [["net.yaml#/components/schemas/Address"], ["Address"], ["net.Address"]],
  [["#/components/schemas/Pet/$defs/Tag"], ["Tag"], ["Pet.Tag"]],
  [["pet.yaml"], ["pet", "specs.pet", "pet_2"], ["pet_3"]],
])("names %j beside %j as %j, in any order", (refs, reserved, wanted) => {
  const places = refs.map(place);
  for (const order of [places, places.toReversed()]) {
    const names = assignNames(order, reserved);
    expect(places.map((each) => names.get(idOf(each)))).toEqual(wanted);
  }
});
