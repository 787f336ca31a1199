words: [tower, laboratory, observatory, library, academy, wizard, mage, sorcerer, savant, archive]
kin: [golem, ooze, cube, jelly, slime, imp, homunc, animated, mimic, elemental, mage, wizard, gargoyle, stirge]
titles:
  - The {Cellars|Last Experiment|Cabinet|Undertower} of $name
  - The {Inverted|Glass|Unfinished|Whispering} {Observatory|College|Laboratory}
  - The House of {Nine Errors|Borrowed Hours|the Second Moon}
histories:
  - The tower of $name vanished one night with a small pop. These are its cellars, where the failures were kept.
  - $name stepped out for a moment {sixty|ninety} years ago, and left everything running.
  - The apprentices of $name locked their teacher in a bottle, and then fell out over what to do next.
prizes: [the ninth notebook of $name, the bottled star, "the {brass|glass|quicksilver} heart"]
keepsakes: [a brass astrolabe, a crystal lens, a vial of quicksilver, a clockwork wren, a pen with a gold nib]
air:
  - The air prickles, as before a storm.
  - Every flame burns {violet|green} for a moment.
  - Something ticks inside the wall.
  - There is a smell of burnt sugar and vinegar.
  - Your voices arrive a little after your lips move.
entrances:
  - Waiting Room = A bench stands at the foot of the stair. A card says that $name will see you shortly.
  - Tradesmen's Hall = Parcels are piled at the foot of the stair, all for $name. One has air holes.
goals:
  - The Great Work = Brass rings turn within one another, around a point that it hurts to look at.
  - Summoning Floor = A circle of silver is set in the floor. It has a gap the width of a finger.
places:
  small:
    - Specimen Room = Pale things float in jars. They have all drifted to the side nearest you.
    - Distillery = Glass pipes wander over three benches, to end above a teacup.
    - Apprentice's Cell = A slate lies on the cot, with "I must not improvise" written on it fifty times.
    - Clock Room = Clocks cover the walls. No two agree, and one has thirteen hours.
    - Familiar's Room = There is a velvet cushion, a silver dish, and claw marks on the ceiling.
    - Ink Room = Vats of ink stand open. Small black footprints lead from one to another.
    - Wardrobe = Starry robes hang on a rail, most of them scorched at the cuffs.
    - Quiet Room = The walls are padded with quilts, and stitched all over with signs.
    - Mould Shop = Plaster hands and faces fill the shelves. It is always the same face.
  large:
    - Library = The books are chained to their shelves, and some of the chains are taut.
    - Orrery = Copper planets hang on long arms. There is one more than there should be.
    - Lecture Hall = A proof covers the blackboard, and goes on across the wall and the floor.
    - Menagerie = Cages of all sizes stand open. Their labels have been corrected several times.
    - Hothouse = Vines strain toward a dim glass sun that hangs on a chain.
  flooded:
    - Vat Room = A great glass tank has cracked, and what it held lies warm across the floor.
    - Scrying Pool = The water reflects a sky, with clouds going by.
