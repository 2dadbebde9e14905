sound("fanfare")
scene("The Last Door", "The Turnkey sits down among his keys. “It was never locked,” he says. “Somebody was holding it.”\n\nSomewhere an old woman lets out a breath, and the door opens by itself.", "turnkey")
scene("The Last Door", "So nobody spared Cad Anam, and nobody forgot it. Ethra shut every door, so that no order came in, and the garrison died at its post, waiting for its pay.\n\nThe pay was sent. What became of it?", "ethra")
