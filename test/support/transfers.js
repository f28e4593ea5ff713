import path from 'node:path';

/** Picks an item of the Export menu, and resolves to the path of the file once it is whole in `folder`. */
export async function exportFrom(panel, label, folder) {
  const session = await panel.devtools.browser().target().createCDPSession();
  await session.send('Browser.setDownloadBehavior', {
    behavior: 'allow',
    downloadPath: folder,
    eventsEnabled: true,
  });
  const begun = new Promise((resolve) => session.once('Browser.downloadWillBegin', resolve));
  const saved = new Promise((resolve) =>
    session.on('Browser.downloadProgress', ({ state }) => state === 'completed' && resolve()),
  );
  await panel.press('Export');
  await panel.press(label, 'menuitem');
  await saved;
  await session.detach();
  return path.join(folder, (await begun).suggestedFilename);
}

export async function importInto(panel, file) {
  await panel.frame.client.send('Page.setInterceptFileChooserDialog', { enabled: true });
  await panel.press('Import recording');
  await (await panel.frame.waitForSelector('input[type="file"]')).uploadFile(file);
}
