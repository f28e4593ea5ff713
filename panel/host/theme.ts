export function followTheme(): void {
  const apply = (themeName: string) => {
    document.documentElement.dataset.theme = themeName === 'dark' ? 'dark' : 'light';
  };
  apply(chrome.devtools.panels.themeName);
  chrome.devtools.panels.setThemeChangeHandler(apply);
}
