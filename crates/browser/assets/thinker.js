// The Worker in which the robots think. It answers one question at a time, or says null if it cannot.
/* global wasm_bindgen */

(() => {
  async function start() {
    const reply = await fetch("robots.bin");
    const unpacked = new Response(reply.body?.pipeThrough(new DecompressionStream("deflate")));
    const { memory } = await wasm_bindgen({ module_or_path: new Uint8Array(await unpacked.arrayBuffer()) });
    return { thinker: new wasm_bindgen.Thinker(), memory };
  }

  const started = start();

  addEventListener("message", async ({ data: question }) => {
    try {
      const { thinker, memory } = await started;
      postMessage({ answer: thinker.answer(question), bytes: memory.buffer.byteLength });
    } catch {
      postMessage({ answer: null });
    }
  });
})();
