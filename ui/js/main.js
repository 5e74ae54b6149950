import { currentView, show } from './app.js';
import { connect, send } from './ipc.js';
import { listenToKeys } from './keys.js';
import { prefetchScreens } from './screens/index.js';

/** Long enough for the first screen to be painted before other files compete with it. */
const PREFETCH_AFTER_MS = 150;

listenToKeys(currentView);
document.addEventListener('visibilitychange', () => {
  if (document.hidden) send({ type: 'pause' });
});
// A web view's own menu offers only to reload or to go back; text keeps its copy and paste.
document.addEventListener('contextmenu', (event) => {
  if (!(event.target instanceof Element && event.target.closest('input, .selectable')))
    event.preventDefault();
});

connect(show).then(() => setTimeout(() => prefetchScreens(currentView()?.language), PREFETCH_AFTER_MS));
