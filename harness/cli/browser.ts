import open from 'open';

/** Where there is no browser to open, the address that has been printed is all that is needed. */
export async function openInBrowser(url: string): Promise<void> {
  await open(url).then(
    (browser) => browser.on('error', () => undefined),
    () => undefined,
  );
}
