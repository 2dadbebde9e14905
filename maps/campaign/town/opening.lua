scene("The Old Gods", "We had gods once: of the door, the well, the wood, the lamp, the forge and the long memory. They gave little, and asked to be thanked.\n\nThen Bal came, and promised riches. We left them for him.", "statue")
scene("Bal", "What he brought was slaughter. Twenty years ago, mankind lost its last battle.\n\nThose too young or too old to fight were shut in the ruins of Cad Anam, and the gate was barred from outside.", "graves")
scene("The Count", "Once a year his army came, to count us, and to see that we stayed harmless.\n\nFor six years, nobody has come.", "oathless-soldier")
scene("Under the Gate", "The children of that war are grown. Tonight a few of them go under the gate, to learn what became of Bal, and whether our fate can be changed.", "old-soldier")
