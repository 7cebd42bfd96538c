const IN_FIGHT = 'in a fight';

/** On a phone, Back is a swipe beside the thumbs. During a fight it calls `onBack` instead. Gives a function that stops it. */
export function catchBack(onBack: () => void): () => void {
  const address = location.href;
  const guard = (): void => {
    if (history.state !== IN_FIGHT) history.pushState(IN_FIGHT, '', address);
  };
  const onPop = (): void => {
    guard();
    onBack();
  };
  guard();
  addEventListener('popstate', onPop);
  return () => removeEventListener('popstate', onPop);
}
