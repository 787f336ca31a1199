# Ordinary gear has no price: characters have what they need. An armor's
# "armor" is its DR; that of an effect is AC, and its weapon_bonus melee damage.
items:
  - {name: Backpack}
  - {name: Small sack}
  - {name: Large sack}
  - {name: Rope}
  - {name: Grappling hook}
  - {name: Ten-foot pole, aliases: ["10' Pole", Pole]}
  - {name: Iron spikes}
  - {name: Crowbar}
  - {name: Waterskin}
  - {name: Iron rations, aliases: [Rations]}
  - {name: Lantern, kind: light}
  - {name: Oil flask, aliases: [Oil]}
  - {name: Torches, aliases: [Torch], kind: light}
  - {name: Tinder box}
  - {name: Small mirror}
  - {name: Spellbook, aliases: [Spell book], tags: [spellbook], price: 1000, text: "A caster needs it to memorise. A lost one costs 1,000 gp for each of their levels."}

  - {name: Short sword, kind: weapon, tags: [small, blade]}
  - {name: Hand axe, kind: weapon, tags: [small, blade, thrown]}
  - {name: Club, kind: weapon, tags: [small]}
  - {name: Dagger, kind: weapon, tags: [small, blade, thrown]}
  - {name: Sling, aliases: [Sling & Stone], kind: weapon, tags: [small, ranged, crushing], text: "It reaches farther than anything thrown, and less far than a crossbow."}
  - {name: Dart, kind: weapon, tags: [small, ranged]}
  - {name: Short spear, kind: weapon, tags: [small, thrown]}
  - {name: Sword, kind: weapon, tags: [medium, blade]}
  - {name: Battle axe, kind: weapon, tags: [medium, blade]}
  - {name: War hammer, kind: weapon, tags: [medium, crushing]}
  - {name: Mace, kind: weapon, tags: [medium, crushing]}
  - {name: Short bow, aliases: [Short Bow & Arrow, Bow], kind: weapon, tags: [medium, ranged, two-handed, bow], text: Only a long bow reaches farther.}
  - {name: Crossbow, aliases: [Crossbow & Quarrel], kind: weapon, tags: [medium, ranged, two-handed, crossbow], text: "It ignores DR, and shoots every other round. Bows reach farther."}
  - {name: Spear, kind: weapon, tags: [medium, thrown], text: It flies farther than other thrown weapons.}
  - {name: Staff, kind: weapon, tags: [medium]}
  - {name: Two-handed sword, kind: weapon, tags: [large, two-handed, blade]}
  - {name: Great axe, kind: weapon, tags: [large, two-handed, blade]}
  - {name: Great maul, kind: weapon, tags: [large, two-handed, crushing]}
  - {name: Pole arm, kind: weapon, tags: [large, two-handed, blade]}
  - {name: Long bow, aliases: [Long Bow & Arrow], kind: weapon, tags: [large, ranged, two-handed, bow], text: It reaches farthest of all.}

  # Arrows are not counted. While a quiver is carried, every shot from a bow or a crossbow is of its kind.
  - {name: Silver arrows, aliases: [Silver arrow, Silver quarrels], tags: [ammunition, silver], text: "Your shots are silver, until the GM says that these run out."}
  - {name: Magic arrows, aliases: [Magic arrow, Magic quarrels], tags: [ammunition, magic], bonus: 1, text: "Your shots are magic and deal +1, until the GM says that these run out."}

  - {name: Light armor, aliases: [Light armour], kind: armor, armor: 1, text: It slows you only a little.}
  - {name: Medium armor, aliases: [Medium armour], kind: armor, armor: 2, text: "It slows you, is −1 to climb in, and cannot be swum in."}
  - {name: Heavy armor, aliases: [Heavy armour], kind: armor, armor: 3, text: "You can jog a short way at best, and cannot climb or swim."}
  - {name: Helmet, kind: helmet}
  - {name: Shield, kind: shield}

  - {name: Shield against missiles, kind: shield, tags: [magic, deflecting], bonus: 1, text: "+1 AC, or +2 against ranged attacks."}

  - {name: Healing potion, aliases: [Potion of healing], tags: [magic, potion], heals: d6, price: 250}
  - {name: Potion of invisibility, tags: [magic, potion], effect: {condition: invisible}}
  - {name: Poison, tags: [magic, potion, poison], ours: true, text: "Save against poison, or have −1 on every roll until it is cured."}
  - {name: Potion of levitation, tags: [magic, potion], effect: {condition: flying}}
  - {name: Potion of gaseous form, tags: [magic, potion], effect: {condition: gaseous, stops: [normal]}, ours: true, text: The body turns to mist. Gear stays behind.}
  - {name: Potion of flying, tags: [magic, potion], effect: {condition: flying}}
  - {name: Potion of neutralize poison, tags: [magic, potion, cure], effect: {condition: poisoned}}
  - {name: Potion of remove disease, tags: [magic, potion, cure], effect: {condition: diseased}}
  - {name: Potion of remove paralysis, tags: [magic, potion, cure], effect: {condition: paralysed}, text: It also turns stone back to flesh.}
  - {name: Potion of growth, tags: [magic, potion], effect: {stats: {STR: 2}, weapon_bonus: 3}, ours: true, text: "Three times the size, with strength to match."}
  - {name: Potion of shrinking, tags: [magic, potion], effect: {stats: {STR: -2}, weapon_bonus: -2, armor: 1}, ours: true, text: "A third of the size, with strength to match."}
  - {name: Potion of giant strength, tags: [magic, potion], effect: {condition: giant}, text: "Melee damage is +6, in place of other bonuses. Boulders can be thrown."}

  - {name: Treasure map, story: true, text: "It may be whole, partial or false."}
  - {name: Protection scroll, tags: [magic, scroll], effect: {}, story: true, text: "For an hour, one kind of threat stays 10 feet from the reader. Anyone can read it."}
  - {name: Scroll of protection from lycanthropes, tags: [magic, scroll], effect: {stops: [lycanthrope]}, text: &circle "For an hour, they cannot come within 10 feet of the reader. Name all who stand in the circle."}
  - {name: Scroll of protection from elementals, tags: [magic, scroll], effect: {stops: [elemental]}, text: *circle}
  - {name: Scroll of protection from the undead, aliases: [Scroll of protection from undead], tags: [magic, scroll], effect: {stops: [undead]}, text: *circle}
  - {name: Scroll of protection from magic, tags: [magic, scroll], effect: {stops: [spell]}, text: &ward "For an hour, it does nothing within 10 feet of the reader. Name all who stand in the circle."}
  - {name: Scroll of protection from fire, tags: [magic, scroll], effect: {stops: [fire]}, text: *ward}

  - {name: Ring of protection, tags: [magic], effect: {modifier: 1, occasions: [save]}, text: +1 on all saves.}
  - {name: Ring of feather fall, tags: [magic], effect: {stops: [fall]}, text: A fall does no harm.}
  - {name: Ring of water walking, tags: [magic], story: true}
  - {name: Ring of fire resistance, tags: [magic, fireproof], text: "Ordinary fire does nothing, and magical fire half."}
  - {name: Ring of regeneration, tags: [magic, regenerating], text: "1 HP every 10 minutes. It even undoes death, unless by fire or acid."}
  - {name: Ring of X-ray vision, tags: [magic], story: true, text: Sees 30 feet through all but lead and gold.}
  - {name: Ring of three wishes, tags: [magic], charges: 3, story: true, text: Greedy wishes backfire.}

  - {name: Wand of detection, tags: [magic, wand], spell: Detection}
  - {name: Wand of light, tags: [magic, wand], spell: Light/Darkness}
  - {name: Wand of arcane portal, tags: [magic, wand], spell: Arcane Portal}
  - {name: Wand of charm person, tags: [magic, wand], spell: Charm Person}
  - {name: Wand of sleep, tags: [magic, wand], spell: Sleep}
  - {name: Wand of magic eyebeam, tags: [magic, wand], spell: Magic Eyebeam}
  - {name: Wand of illusion, tags: [magic, wand], spell: Illusion}
  - {name: Wand of locate object, tags: [magic, wand], spell: Locate Object, ours: true}
  - {name: Wand of web, tags: [magic, wand], spell: Web, ours: true}
  - {name: Wand of dispel magic, tags: [magic, wand], spell: Dispel Magic}
  - {name: Wand of fireball, tags: [magic, wand], spell: Fireball}
  - {name: Wand of lightning bolt, tags: [magic, wand], spell: Lightning Bolt}
  - {name: Wand of turn-to-stone, tags: [magic, wand], spell: Turn to Stone, ours: true}

  # An "uncounted" staff has its charges times a d6, rolled at its first use.
  - {name: Staff of Healing, kind: weapon, tags: [magic, medium, wizardly], heals: d6, text: Once a day for each person.}
  - {name: Staff of Striking, kind: weapon, tags: [magic, medium, wizardly], damage: d6}
  - {name: Snake Staff, kind: weapon, tags: [magic, medium, wizardly, sure], bonus: 1, spell: Snake binding, text: "+1 to hit and on damage. As a snake, it binds someone man-sized for 1d6 × 10 minutes."}
  - {name: Staff of Commanding, kind: weapon, tags: [magic, medium, wizardly, uncounted], charges: 4, spell: Charm Person}
  - name: Staff of Power
    kind: weapon
    tags: [magic, medium, wizardly, uncounted, explosive]
    damage: d6
    charges: 3
    spell: Fireball, Lightning Bolt, Cold, Light/Darkness, Telekinesis
    text: Broken, it deals 6 for each charge left to all within 30 feet. For that, use it with the spell Break.
  - name: Staff of Wizardry
    kind: weapon
    tags: [magic, medium, wizardly, uncounted, sure, explosive]
    damage: d6
    charges: 3
    spell: Fireball, Lightning Bolt, Cold, Light/Darkness, Telekinesis, Freeze, Invisibility, Wall of Fire
    text: +1 to hit. Broken, it deals 6 for each charge left to all within 30 feet. For that, use it with the spell Break.

  - {name: Bracers of AC +1, tags: [magic, wizardly], effect: {armor: 1}, text: "+1 AC, for a wizard only."}
  - {name: Boots of elven kind, tags: [magic], effect: {name: Sneaking, modifier: 4, occasions: [test], when: to move silently}, ours: true, text: They make no sound.}
  - {name: Cloak of elven kind, tags: [magic], effect: {name: Hiding, modifier: 4, occasions: [test], when: to hide}, text: "Hooded, the wearer is seen 1 time in 6, until they attack."}
  - {name: Handy haversack, tags: [magic], story: true, text: "It always weighs 5 pounds, and what you want is on top."}
  - {name: Rope of climbing, tags: [magic], effect: {name: Climbing, modifier: 2, occasions: [test], when: to climb}, ours: true, text: "60 feet that hold 3,000 pounds, and move and tie themselves at 10 feet a round."}
  - {name: Cloak of resistance, tags: [magic], effect: {modifier: 1, occasions: [save]}, text: +1 on all saves.}
  - {name: Helm of comprehend languages, kind: helmet, tags: [magic], story: true, text: Any speech or writing makes sense.}
  - {name: Helm of read magic, kind: helmet, tags: [magic, literate], text: Anyone who wears it can read scrolls.}
  - {name: Boots of striding and leaping, tags: [magic], effect: {name: Leaping, modifier: 2, occasions: [test], when: to run or jump}, ours: true, text: Runs and jumps are doubled.}
  - {name: Folding boat, tags: [magic], story: true, text: A foot-long box that becomes a boat for four or a ship for fifteen.}
  - {name: Boots of levitation, tags: [magic], spell: Levitate}
  - {name: Boots of speed, tags: [magic, quickening], daily: 10, text: "Haste for up to 10 rounds a day, one at each use."}
  - {name: Broom of flying, tags: [magic], spell: Broom flight, daily: 9, text: "It flies 9 hours a day, runs errands, and comes when called from 300 yards."}
  - {name: Horn of blasting, tags: [magic, blasting], text: "1d6 × 2 damage in a 40-foot cone, and deafness for 1d6 × 2 rounds. Each further blast in a day adds 1 in 6 that it bursts, for 1d6 × 3."}
  - {name: Carpet of flying, tags: [magic], story: true, text: It goes where it is told.}
  - {name: Cloak of displacement, tags: [magic, displacing], effect: {armor: 1}, text: "+1 AC, and +1 on DEX saves."}
  - {name: Cloak of the bat, tags: [magic], effect: {name: Hiding, modifier: 2, occasions: [test], when: to hide}, ours: true, spell: Bat's flight, text: "It helps to hide and to hang from ceilings. In the dark it gives 7 minutes of flight, or a bat's shape, and then needs as long to rest."}
  - {name: Gauntlets of ogre power, tags: [magic], effect: {weapon_bonus: 2}, text: +2 on melee damage.}
  - {name: Belt of giant strength, tags: [magic], effect: {condition: giant}, text: "Melee damage is +6, in place of other bonuses. Boulders can be thrown."}
  - {name: Scarab of protection, tags: [magic, scarab], charges: 12, text: "+1 on saves against magic. It absorbs twelve drains or death effects, and then crumbles."}
  - {name: Crystal ball, tags: [magic], story: true, text: "It shows far places, and other planes."}
  - {name: Helm of teleportation, kind: helmet, tags: [magic], spell: Teleport, daily: 3}
  - {name: Efreeti bottle, tags: [magic, bottled], daily: 1, text: "On a 1 the efreeti attacks, and on a 6 it grants three wishes; either way it is then gone. Otherwise it serves for 10 minutes, with ill will."}
  - {name: Medallion of thoughts, tags: [magic], story: true, text: The wearer hears what others think.}
