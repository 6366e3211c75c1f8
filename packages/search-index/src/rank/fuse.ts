export function fuse(..._: unknown[]): void {}
