"""What real starts keep in Cache Storage, lent to other tests to start their Python sooner."""

from urllib.request import urlopen

from tools.browser.host import LENT_PATH, SUB_PATH

CACHE = f"demilune:{SUB_PATH}kept"
READ = """async (name) => {
  const cache = await caches.open(name);
  while ((await cache.keys()).length < 3) await new Promise(requestAnimationFrame);
  return Promise.all((await cache.keys()).map(async (key) => {
    const [held, reader, url] = [await cache.match(key), new FileReader(), new URL(key.url)];
    reader.readAsDataURL(await held.blob());
    await new Promise((done) => (reader.onload = done));
    return { address: url.pathname + url.search, headers: [...held.headers], data: reader.result };
  }));
}"""
WRITE = """async ([name, entries]) => {
  const cache = await caches.open(name);
  for (const [file, { address, headers }] of entries.entries())
    await cache.put(address, new Response((await fetch(file)).body, { headers }));
}"""


class KeptCopies:
    def __init__(self, newcomer, folder):
        """The first start keeps the library and the installed game, and the second a snapshot."""
        self.folder, self.entries = folder, newcomer.reload().page.evaluate(READ, CACHE)
        for number, entry in enumerate(self.entries):
            with urlopen(entry.pop("data")) as data:
                (folder / str(number)).write_bytes(data.read())

    def lend(self, page, host):
        host.lent = self.folder
        page.goto(host.url.replace(SUB_PATH, LENT_PATH))
        page.evaluate(WRITE, [CACHE, self.entries])
