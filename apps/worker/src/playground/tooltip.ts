const MARGIN = 8;

/** Shows a token's meaning on hover or focus. The tokens are one tab stop, walked by arrow keys. */
export function attachTooltip(result: HTMLElement, tooltip: HTMLElement): void {
  const hide = (): void => {
    tooltip.hidden = true;
  };
  const show = ({ target }: Event): void => {
    const token = (target as Element).closest<HTMLElement>(".token");
    tooltip.hidden = !token;
    if (!token) return;
    tooltip.textContent = token.dataset.meaning ?? "";
    token.setAttribute("aria-describedby", tooltip.id);
    const { left, bottom, width } = token.getBoundingClientRect();
    const furthest = document.documentElement.clientWidth - tooltip.offsetWidth - MARGIN;
    const centred = left + (width - tooltip.offsetWidth) / 2;
    tooltip.style.left = `${Math.max(MARGIN, Math.min(centred, furthest))}px`;
    tooltip.style.top = `${scrollY + bottom + 3 * MARGIN}px`;
  };
  result.addEventListener("mouseover", show);
  result.addEventListener("focusin", show);
  result.addEventListener("mouseleave", hide);
  result.addEventListener("focusout", hide);
  new MutationObserver(hide).observe(result, { childList: true });

  result.addEventListener("keydown", (event) => {
    if (event.key === "Escape") hide();
    const tokens = [...result.querySelectorAll<HTMLElement>(".token")];
    const at = tokens.indexOf(event.target as HTMLElement);
    const moves = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: tokens.length - 1 };
    const next = tokens[moves[event.key as keyof typeof moves]];
    if (!next) return;
    event.preventDefault();
    for (const token of tokens) token.tabIndex = token === next ? 0 : -1;
    next.focus();
  });
}
