# Each level's spells are in the order of its table: a d6 for the row, and then
# odd or even. A "save" avoids the spell, or with "half" halves it; where the
# book leaves the ability to the GM, the one here is ours.
spells:
  - {name: Arcane Portal, level: 1, range: touch, story: true, text: A door locks or unlocks.}
  - {name: Light/Darkness, aliases: [Light, Darkness], forms: [{name: Light}, {name: Darkness}], level: 1, range: 60 feet, lasts: 1 week, story: true, text: "Bright light or utter dark, for 60 feet around."}
  - {name: Charm Person, level: 1, range: 60 feet, on: one, save: WIS, inflicts: charmed, lasts: 1/level days, spares: [monstrous], text: A humanoid takes you for an ally.}
  - {name: Magic Eyebeam, level: 1, range: 60 feet, on: one, damage: d6 + 1/half, piercing: true, text: "It never misses, deals 1d6 + half your level, and ignores DR."}
  - {name: Darkvision, level: 1, range: touch, on: self, lasts: 1 day, story: true, text: You see with no light at all.}
  - {name: Mirror Image, level: 1, range: self, on: self, lasts: 1 day, decoys: d6, text: "1d6 doubles of you appear, and each hit takes one in your place."}
  - {name: Detection, level: 1, range: 60 feet, story: true, text: "Things of one sort, such as traps or magic, glow for a moment."}
  - {name: Sleep, level: 1, range: 60 feet, on: many, count: d6 + 1/half, inflicts: asleep, up_to: 2, or_one: 3, lasts: 1/level hours, text: "1d6 + half your level creatures of M2 or less fall asleep, or one of M3."}
  - name: Grease
    level: 1
    range: 60 feet
    lasts: 1 day
    place: true
    steps: [{save: DEX}, {apply: Slipping, with: {armor: -1, modifier: -1, occasions: [attack]}, lasts: 1 round}]
    ours: true
    text: One object, or a patch 10 feet square, turns slick. Anyone on it makes a DEX save, or has −1 AC and −1 to hit for a round.
  - {name: Tongues, level: 1, range: self, on: self, lasts: 1 day, story: true, text: You speak and read one language of your choosing.}
  - {name: Illusion, level: 1, range: 60 feet, lasts: 1/level rounds, story: true, text: "A harmless image, with sound, smell and warmth, for as long as you concentrate."}
  - name: Turn Undead
    aliases: [Command Undead]
    level: 1
    range: 60 feet
    on: many
    count: d6 + 1/half
    inflicts: fleeing
    turns: true
    lasts: 1/level hours
    forms: [{name: Command Undead, on: one, inflicts: controlled, text: One undead of your level or less obeys you.}]
    text: 1d6 + half your level undead run from you, or one obeys you. None may be above your level.

  - {name: Beast Master, level: 2, range: self, on: self, lasts: 1/level hours, sways: animal, text: "Ordinary animals talk with you, and take your side."}
  - name: Haste/Slow
    aliases: [Haste, Slow]
    level: 2
    range: 120 feet
    on: allies
    count: 1/half
    hastes: true
    save: CON
    lasts: 1/level minutes
    forms:
      - {name: Haste, grants: hasted, text: "Half your level in creatures gain an attack, +1 AC and +1 on DEX saves."}
      - {name: Slow, on: many, inflicts: slowed, text: "Half your level in creatures attack every other round, with −1 AC and −1 on DEX saves."}
    text: Half your level in friends gain an attack, +1 AC and +1 on DEX saves. Foes instead attack every other round, at −1 on both.
  - {name: Dispel Magic, level: 2, range: 120 feet, on: one, dispels: true, text: Spells and their effects end.}
  - {name: Invisibility, level: 2, range: touch, on: one, grants: invisible, lasts: 1/level minutes, text: "The subject is unseen, and sees the unseen, until they attack."}
  - {name: ESP, level: 2, range: 120 feet, on: self, lasts: 1/level minutes, story: true, text: You see and hear from afar.}
  - {name: Levitate, level: 2, range: 120 feet, on: one, lasts: 1/level minutes, grants: flying, text: The subject rises and sinks as you wish.}
  - {name: Fireball, level: 2, range: 120 feet, on: many, damage: d6, multiplied: true, element: fire, save: DEX, half: true, text: "1d6 times half your level, to all within 20 feet of the burst."}
  - {name: Life Drain, level: 2, range: touch, on: one, damage: d6 + 1/half, leeches: true, save: CON, text: "Your touch takes 1d6 + half your level in HP, and gives them to you."}
  - {name: Freeze, level: 2, range: 120 feet, on: many, count: d6, inflicts: frozen, recurs: 1, element: cold, save: CON, lasts: d6 rounds, spares: [monstrous], text: "Ice holds 1d6 humanoids for 1d6 rounds, and deals 1 each round."}
  - {name: Lightning Bolt, level: 2, range: 120 feet, on: many, damage: d6, multiplied: true, element: lightning, save: DEX, half: true, text: "1d6 times half your level, along a line of 60 feet that can rebound."}
  - {name: Gaseous Form, level: 2, range: touch, on: one, grants: gaseous, lasts: 10/level minutes, ours: true, text: "The subject becomes a drifting mist, which cannot attack and which ordinary weapons pass through."}
  - {name: Stinking Cloud, level: 2, range: 120 feet, on: many, inflicts: nauseated, save: CON, lasts: 1/level rounds, text: "Within 30 feet, nobody can attack and AC is 1 lower, until they get out."}

  - {name: Arcane Eye, level: 3, range: 180 feet, lasts: 1/level rounds, story: true, text: An unseen eye scouts for you at 30 feet a round.}
  - {name: Plant Master, level: 3, range: self, on: self, lasts: 1/level hours, sways: plant, save: WIS, text: "Plants talk with you, and a plant creature that fails its save takes your side."}
  - {name: Cloudkill, level: 3, range: 180 feet, on: many, inflicts: dead, up_to: 4, saves_from: 3, save: CON, element: poison, lasts: 1/level rounds, text: "A drifting cloud, 30 feet in radius, kills up to M2. M3 and M4 may save."}
  - {name: Polymorph, level: 3, range: touch, on: one, save: CON, lasts: 1/level minutes, story: true, text: The subject takes another shape of about their size.}
  - {name: Contact Other Plane, level: 3, count: d6 + 1/level, story: true, text: "Ask 1d6 + your level questions for a yes or no, or half your level for full answers."}
  - {name: Restoration, level: 3, range: touch, on: one, heals: 3/level, restores: true, text: "Heals 3 HP a level, and ends disease, poison and ills of the mind. The newly dead return with 1 HP for each of their levels."}
  - {name: Fly, level: 3, range: touch, on: one, lasts: d6 + 1/level minutes, grants: flying, text: The subject flies 60 feet a round.}
  - {name: Telekinesis, level: 3, range: 180 feet, lasts: 1/level minutes, story: true, text: You move up to 100 pounds a level by thought.}
  - {name: Insect Plague, level: 3, range: 180 feet, on: many, inflicts: swarmed, recurs: d6, lasts: d6 + 1/half rounds, text: "A swarm, 30 feet in radius, deals 1d6 each round and ignores DR."}
  - {name: Teleport, level: 3, range: 180 feet, story: true, text: "You, and anyone you touch, are at once a short way off."}
  - {name: Invisibility Sphere, level: 3, range: self, on: allies, grants: invisible, lasts: 1/level minutes, text: "All within 10 feet are unseen, and see the unseen, until one of them attacks."}
  - name: Wall of Fire/Ice/Stone/Thorns
    aliases: [Wall of Fire, Wall of Ice, Wall of Stone, Wall of Thorns]
    level: 3
    range: 180 feet
    lasts: 1 day
    place: true
    forms:
      - {name: Wall of Fire, steps: [{save: DEX}, {damage: 2d6, kind: fire, half: true}], text: "Those caught in it take 2d6, or half with a DEX save."}
      - {name: Wall of Ice}
      - {name: Wall of Stone}
      - {name: Wall of Thorns, steps: [{save: DEX}, {damage: d6, half: true}], text: "Those caught in it take 1d6, or half with a DEX save."}
    story: true
    ours: true
    text: A wall of up to 2 by 10 by 60 feet.

# Only a staff casts these.
staff_spells:
  - {name: Cold, level: 2, on: many, damage: d6, multiplied: true, element: cold, save: DEX, half: true, text: "As Fireball, in a cone of cold 60 feet long."}

# What other items do. The book has no such spells.
item_spells:
  - {name: Web, level: 2, on: many, count: d6, inflicts: held, save: STR, lasts: d6 rounds, ours: true, text: Strands hold 1d6 creatures for 1d6 rounds.}
  - {name: Turn to Stone, level: 3, on: one, inflicts: petrified, save: CON, ours: true, text: One creature becomes a statue.}
  - {name: Locate Object, level: 2, lasts: 10 minutes, story: true, ours: true, text: You feel the way to a thing that you can picture.}
  - {name: Snake binding, level: 1, on: one, inflicts: held, spares: [large, formless], save: DEX, lasts: d6 turns, text: The staff becomes a snake and ties up someone man-sized.}
  - {name: Bat's flight, level: 1, on: self, grants: flying, lasts: 7 minutes, text: "In the dark you fly, as yourself or as a bat. The cloak then rests for as long."}
  - {name: Broom flight, level: 1, on: self, grants: flying, lasts: 1 hour, text: The broom carries you for an hour.}
  - {name: Dancing, level: 1, on: self, steps: [{apply: Dancing sword, with: {actions: 1}, lasts: 4 rounds}], text: "The sword fights by itself, which gives you one more attack."}
  - {name: Healing, level: 1, on: one, daily: 1, steps: [{heal: d6}], text: It heals 1d6.}
  - {name: Contest of wills, level: 1, on: self, steps: [{save: WIS}, {apply: Ruled by the sword, lasts: 10 minutes}], ours: true, text: "Save, or do as the sword wishes."}
