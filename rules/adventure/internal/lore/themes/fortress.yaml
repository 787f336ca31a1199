words: [keep, fort, fortress, castle, citadel, prison, stronghold, hold, bastion, gaol, garrison]
kin: [orc, goblin, bandit, soldier, guard, knight, gnoll, bugbear, ogre, wolf, berserk, skelet, brigand]
titles:
  - The {Undercroft|Dungeons|Last Redoubt} of $name
  - Beneath {Gallows|Raven|Thorn|Cinder} {Keep|Gate|Tower}
  - The {Starved|Unrelieved|Broken|Turncoat} {Garrison|Bastion|Hold}
histories:
  - The castle fell, but $name held these vaults for {a year|three winters} more. Nobody came to say that the war was over.
  - $name sold the gate to the besiegers, and was paid by being locked in with the garrison.
  - The crown kept its awkward prisoners here, until one of them, $name, took charge.
prizes: ["the banner of the {Ninth|Grey|Queen's} Company", the great seal of $name, the unsigned treaty]
keepsakes: [a silver gorget, an officer's spyglass, a pair of gilt spurs, a horn with a silver rim, a campaign medal]
air:
  - The place smells of rust and old leather.
  - A chain clinks somewhere, slowly.
  - Spent arrowheads crunch underfoot.
  - Smoke has blackened everything above head height.
  - A draught moans like a distant horn.
entrances:
  - Sally Port = A battering ram lies at the foot of the stair, among the splinters of what it was brought for.
  - Sentry Post = A sentry box faces the stair. The day's password is chalked inside it, and is "{mutton|patience|tomorrow}".
goals:
  - Commander's Hall = A high seat stands under captured banners, behind a wall of shields.
  - Last Redoubt = Sandbags ring a flagpole. Every weapon in the place has been brought here, and laid ready.
places:
  small:
    - Armoury = The racks hold spear shafts, split shields, and a great many left gauntlets.
    - Quartermaster's Cage = Every shelf is bare. The ration book goes from beef to horse to boots.
    - Question Room = A chair with straps faces a comfortable one without.
    - Surgeon's Room = A saw lies on a scrubbed table, next to a strap that has been bitten through.
    - Fletchery = Goose feathers drift across the floor at every movement.
    - Pigeon Loft = Little cages line a shaft. A heap of messages lies below it, all asking for help.
    - Officers' Mess = The table is set with good glass, and the skeleton of a rat lies on the carving dish.
    - Hostage's Room = There is a fine bed and a harp, and a window painted on the wall.
    - Countermine = A drum stands on the floor with dried peas on its skin. They tremble now and then.
  large:
    - Barracks = Cots stand in exact rows, with the kit laid out for inspection.
    - Drill Hall = Straw soldiers lean on their posts. One wears a real {crown of tin|general's hat}.
    - War Room = Lead armies stand on a table of sand. One small figure is quite surrounded.
    - Engine Shed = A catapult stands here, far too big to have been got out again.
    - Cell Block = Iron cages line the walls, with a tin cup outside each, just out of reach.
  flooded:
    - Moat Drain = Green water seeps in at a grating, and helmets lie in it like turtles.
    - Siege Well = The well has risen over its rim. A notice allows one cup a day.
