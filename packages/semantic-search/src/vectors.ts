/** A vector's direction in a quarter of the space. */
export function quantise(vector: Float32Array): Int8Array {
  const largest = vector.reduce((most, value) => Math.max(most, Math.abs(value)), 0) || 1;
  return Int8Array.from(vector, (value) => Math.round((value / largest) * 127));
}

function dot(a: Int8Array, b: Int8Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] as number) * (b[at] as number);
  return sum;
}

const lengthOf = (vector: Int8Array) => Math.sqrt(dot(vector, vector)) || 1;

/** A function that gives the cosine of a query's vector with each of `vectors`. */
export function cosinesTo(vectors: readonly Int8Array[]): (query: Int8Array) => Float32Array {
  const lengths = Float32Array.from(vectors, lengthOf);
  return (query) => {
    const queryLength = lengthOf(query);
    return lengths.map((length, row) => dot(vectors[row] as Int8Array, query) / (length * queryLength));
  };
}
