export async function runTasks() {}
