/** What every page has: the menu, and care for thumbs and keyboards. */

import { guardTaps } from "./lib/double-tap.js";
import { followKeyboard } from "./lib/keyboard.js";
import { fitMenu } from "./lib/menu.js";

guardTaps();
followKeyboard();
fitMenu();
