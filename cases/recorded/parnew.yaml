name: parnew-1
about: Recorded from a real JVM.
profiles: [jdk7, jdk8]
host: {memory: 16g}
flags: -Xms8m -Xmx14m -Xmn4m -XX:+UseParNewGC -XX:-ResizePLAB -XX:ParallelGCThreads=1 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0 -XX:SurvivorRatio=1 -XX:MaxTenuringThreshold=2 -XX:TargetSurvivorRatio=90 -XX:MinHeapFreeRatio=65 -XX:YoungPLABSize=512 -XX:OldPLABSize=320
resident: 1048576
classes:
  Node: {fields: {left: ref, right: ref, value: long}}
steps:
  - expect:
      eden: {used: 0, capacity: 1441792}
      from: {used: 0, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 1048576, capacity: 4194304}
      collector: parnew
  - {new: 'byte[200]', as: k112}
  - {new: 'ref[12348]', as: r7}
  - {new: 'byte[200]', as: r0}
  - {new: 'byte[70312]', as: r7}
  - {new: 'byte[200]', as: r6}
  - {new: 'byte[85824]'}
  - {new: 'byte[44520]', as: r0}
  - {new: 'byte[200]', as: r2}
  - {new: 'byte[200]', as: r3}
  - {new: 'byte[4832]', as: r8}
  - {drop: r8}
  - {new: 'byte[252232]'}
  - {drop: r3}
  - {new: 'ref[11872]', as: k69}
  - {new: 'byte[200]', as: r9}
  - {new: 'byte[237496]'}
  - {new: 'ref[50]', as: r3}
  - {new: 'byte[42680]', as: r2}
  - {new: 'ref[50]', as: k49}
  - {new: 'ref[29540]'}
  - {new: 'ref[50]', as: r2}
  - {new: 'byte[200]', as: r0}
  - {new: 'byte[37080]'}
  - {new: 'byte[200]', as: r11}
  - {set: 'r3[29]', to: r11}
  - {new: 'ref[17696]', as: r12}
  - {new: 'byte[68616]', as: r6}
  - {new: 'ref[14204]', as: r5}
  - {new: 'ref[12132]', as: r9}
  - {new: 'byte[200]', as: r8}
  - {new: 'byte[200]', as: k17}
  - {new: 'byte[200]', as: r5}
  - {new: 'byte[168152]'}
  - {new: 'byte[23392]', as: k110}
  - {new: 'byte[200]', as: r6}
  - {new: 'ref[16022]', as: r8}
  - expect:
      eden: {used: 64104, capacity: 1441792}
      from: {used: 264680, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 1, full: 0}
      tenuring_threshold: 2
      objects: {k17: {space: from, age: 1}, r5: {space: from, age: 1}, k49: {space: from, age: 1}, r9: {space: from, age: 1}, k112: {space: from, age: 1}, r8: {space: eden}}
  - {new: 'byte[42624]', as: r12}
  - {new: 'byte[200]', as: r5}
  - {new: 'byte[33648]'}
  - {new: 'byte[75248]', as: r12}
  - {new: 'byte[200]', as: r3}
  - {new: 'byte[48504]', as: r1}
  - {new: 'byte[79976]', as: r5}
  - {new: 'ref[4038]', as: r9}
  - {new: 'ref[3482]', as: k70}
  - {new: 'byte[52912]'}
  - {new: 'byte[74200]'}
  - {new: 'ref[10638]', as: k65}
  - {new: 'byte[200]', as: r12}
  - {new: 'byte[200]', as: r10}
  - {new: 'byte[63504]', as: r7}
  - {new: 'ref[14674]', as: r12}
  - {new: 'ref[50]', as: r9}
  - {new: 'byte[200]', as: r1}
  - {drop: r10}
  - {new: 'byte[66848]', as: r5}
  - {new: 'ref[10040]', as: r11}
  - {set: 'r12[5108]', to: r9}
  - {new: 'byte[200]', as: r8}
  - {set: 'r9[11]', to: r8}
  - {new: 'byte[10920]', as: r9}
  - {new: 'ref[2354]', as: r2}
  - {new: 'byte[22320]', as: k94}
  - {drop: r1}
  - {new: 'byte[60824]', as: r6}
  - {new: 'byte[19704]', as: r7}
  - {new: 'ref[18334]', as: r0}
  - {new: 'ref[50]', as: r4}
  - {new: 'byte[200]', as: r10}
  - {drop: r9}
  - {set: 'r12[13230]', to: r6}
  - {new: 'byte[21984]', as: r0}
  - {new: 'ref[110]'}
  - {new: 'byte[59288]'}
  - {new: 'byte[71056]', as: r0}
  - {new: 'byte[44104]', as: r11}
  - {new: 'byte[200]', as: r8}
  - {new: 'byte[12960]', as: r11}
  - {new: 'byte[200]', as: r10}
  - {new: 'byte[183208]'}
  - {drop: r6}
  - {set: 'r2[1062]', to: k65}
  - {new: 'byte[200]', as: r0}
  - {new: 'byte[200]', as: r0}
  - {new: 'ref[8794]', as: r3}
  - {new: 'ref[16354]', as: r8}
  - expect:
      eden: {used: 65432, capacity: 1441792}
      from: {used: 417592, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 2, full: 0}
      tenuring_threshold: 2
      objects: {k94: {space: from, age: 1}, k110: {space: from, age: 2}, r2: {space: from, age: 1}, k69: {space: from, age: 2}, k70: {space: from, age: 1}, r8: {space: eden}}
  - {set: 'r4[4]', to: k49}
  - {new: 'ref[50]', as: r9}
  - {new: 'byte[61848]', as: k17}
  - {new: 'byte[13024]', as: r11}
  - {new: 'ref[50]', as: k23}
  - {new: 'byte[62056]', as: r11}
  - {new: 'byte[200]', as: r1}
  - {new: 'byte[80096]', as: r4}
  - {new: 'byte[14416]', as: r1}
  - {new: 'ref[3992]'}
  - {new: 'byte[37400]', as: r0}
  - {new: 'ref[16898]'}
  - {new: 'byte[200]', as: k11}
  - {new: 'byte[200]', as: r10}
  - {new: 'byte[81480]', as: r0}
  - {new: 'ref[18942]', as: r0}
  - {drop: r10}
  - {new: 'byte[13560]', as: r9}
  - {new: 'byte[11008]', as: r6}
  - {new: 'ref[2336]', as: r1}
  - {new: 'byte[62552]', as: r12}
  - {new: 'ref[50]', as: r1}
  - {new: 'byte[49312]'}
  - {new: 'byte[70840]', as: r5}
  - {new: 'byte[72736]', as: k83}
  - {new: 'byte[389632]'}
  - {new: 'byte[200]', as: r8}
  - {new: 'byte[58816]', as: r10}
  - {new: 'byte[200]', as: r8}
  - {new: 'byte[40736]', as: r1}
  - {drop: r1}
  - {set: 'r2[2145]', to: r7}
  - {new: 'byte[79288]', as: r4}
  - {drop: r6}
  - {new: 'byte[26080]', as: r5}
  - expect:
      eden: {used: 26096, capacity: 1441792}
      from: {used: 704896, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 1122048, capacity: 4194304}
      collections: {young: 3, full: 0}
      tenuring_threshold: 2
      objects: {r11: {space: from, age: 1}, k11: {space: from, age: 1}, r5: {space: eden}, r0: {space: from, age: 1}, r2: {space: from, age: 2}}
  - {new: 'byte[223048]'}
  - {new: 'byte[13616]', as: r3}
  - {new: 'byte[53984]', as: r11}
  - {new: 'byte[59864]', as: r12}
  - {new: 'byte[4808]', as: r4}
  - {new: 'byte[75256]', as: r5}
  - {new: 'ref[50]', as: r8}
  - {new: 'ref[6362]', as: k98}
  - {new: 'byte[200]', as: r0}
  - {new: 'byte[201016]'}
  - {new: 'byte[200]', as: r12}
  - {new: 'byte[90216]'}
  - {new: 'byte[200]', as: k100}
  - {new: 'byte[112960]'}
  - {new: 'byte[200]', as: r11}
  - {new: 'byte[200]', as: k32}
  - {new: 'byte[288144]'}
  - {new: 'byte[17608]', as: r0}
  - {new: 'byte[251504]'}
  - expect:
      eden: {used: 251520, capacity: 1441792}
      from: {used: 347936, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 1230048, capacity: 4194304}
      collections: {young: 4, full: 0}
      tenuring_threshold: 2
      objects: {r8: {space: from, age: 1}, r12: {space: from, age: 1}, k69: {space: old}, r10: {space: from, age: 2}, r4: {space: from, age: 1}}
  - {drop: r3}
  - {new: 'byte[371608]'}
  - {new: 'ref[50]', as: r7}
  - {new: 'byte[294040]'}
  - {new: 'byte[70848]', as: r0}
  - {new: 'byte[69456]', as: r4}
  - {new: 'byte[80176]', as: r2}
  - {new: 'byte[200]', as: r11}
  - {new: 'byte[33576]', as: k17}
  - {new: 'byte[263720]'}
  - {new: 'byte[200]', as: r6}
  - {new: 'byte[48792]', as: r4}
  - expect:
      eden: {used: 48808, capacity: 1441792}
      from: {used: 358952, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 1377768, capacity: 4194304}
      collections: {young: 5, full: 0}
      tenuring_threshold: 2
      objects: {k83: {space: old}, k100: {space: from, age: 2}, k110: {space: old}, k17: {space: from, age: 1}, k94: {space: old}, r4: {space: eden}}
  - {new: 'byte[200]', as: r11}
  - {new: 'byte[20584]', as: r5}
  - {new: 'byte[66416]', as: r9}
  - {new: 'byte[200]', as: r10}
  - {new: 'ref[50]', as: r6}
  - {new: 'byte[53040]', as: r6}
  - {new: 'byte[80216]', as: r12}
  - {new: 'byte[200]', as: r9}
  - {new: 'byte[230536]'}
  - {new: 'ref[50]', as: r2}
  - {new: 'byte[240920]'}
  - {new: 'byte[200]', as: r10}
  - {new: 'byte[4160]', as: r0}
  - {new: 'byte[200]', as: r12}
  - {drop: r7}
  - {new: 'byte[294832]'}
  - {new: 'byte[132896]'}
  - {new: 'byte[61080]', as: r12}
  - {new: 'ref[18922]'}
  - {new: 'byte[67976]', as: r2}
  - {new: 'byte[54312]', as: r7}
  - {new: 'byte[200]', as: r3}
  - {new: 'ref[7370]', as: r7}
  - expect:
      eden: {used: 29496, capacity: 1441792}
      from: {used: 347744, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 1405792, capacity: 4194304}
      collections: {young: 6, full: 0}
      tenuring_threshold: 2
      objects: {k94: {space: old}, r9: {space: from, age: 1}, r4: {space: from, age: 1}, r6: {space: from, age: 1}, r7: {space: eden}}
  - {new: 'byte[285272]'}
  - {new: 'byte[347288]'}
  - {new: 'ref[6776]', as: r8}
  - {new: 'byte[29016]', as: r0}
  - {new: 'byte[200]', as: r3}
  - {new: 'ref[2494]', as: r10}
  - {new: 'ref[14638]', as: r4}
  - {new: 'byte[62896]', as: r12}
  - {new: 'ref[50]', as: r11}
  - {set: 'r4[12788]', to: r11}
  - {new: 'byte[135504]'}
  - {new: 'ref[1462]', as: r4}
  - {new: 'byte[30088]', as: r12}
  - {new: 'byte[200]', as: k58}
  - {new: 'ref[13558]', as: r0}
  - {new: 'ref[50]', as: r8}
  - {new: 'byte[200]', as: r6}
  - {new: 'byte[43264]', as: r1}
  - {new: 'ref[50]', as: r9}
  - {new: 'byte[200]', as: r5}
  - {new: 'byte[31328]', as: r10}
  - {drop: r3}
  - {new: 'byte[380144]'}
  - expect:
      eden: {used: 380160, capacity: 1441792}
      from: {used: 266424, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 1439384, capacity: 4194304}
      collections: {young: 7, full: 0}
      tenuring_threshold: 2
      objects: {r10: {space: from, age: 1}, k100: {space: old}, k98: {space: old}, r7: {space: from, age: 1}, k11: {space: old}}
  - {new: 'ref[12040]', as: r11}
  - {new: 'byte[28832]', as: k54}
  - {new: 'byte[200]', as: r8}
  - {drop: r1}
  - {new: 'byte[27256]', as: k5}
  - {set: 'r9[4]', to: k23}
  - {drop: r6}
  - {new: 'byte[43576]', as: r8}
  - {new: 'byte[66624]', as: r8}
  - {new: 'byte[34528]'}
  - {new: 'byte[301800]'}
  - {new: 'byte[200]', as: k67}
  - {new: 'byte[200]', as: r9}
  - {new: 'ref[11672]', as: r0}
  - {new: 'byte[200]', as: r6}
  - {set: 'r0[1039]', to: k32}
  - {new: 'byte[288560]'}
  - {new: 'byte[200]', as: r1}
  - {new: 'ref[9632]', as: k70}
  - {new: 'byte[285032]'}
  - expect:
      eden: {used: 285048, capacity: 1441792}
      from: {used: 357088, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 1507376, capacity: 4194304}
      collections: {young: 8, full: 0}
      tenuring_threshold: 2
      objects: {k70: {space: from, age: 1}, k32: {space: old}, r5: {space: from, age: 2}, k11: {space: old}, k65: {space: old}}
  - {drop: r9}
  - {new: 'ref[4228]'}
  - {new: 'byte[109800]'}
  - {new: 'ref[50]', as: r5}
  - {new: 'byte[200]', as: r9}
  - {drop: r9}
  - {new: 'ref[20098]', as: r6}
  - {new: 'byte[77960]', as: r12}
  - {set: 'r11[7374]', to: r10}
  - {new: 'byte[72824]', as: r4}
  - {new: 'byte[200]', as: r4}
  - {new: 'byte[48072]', as: r3}
  - {new: 'byte[200]', as: r10}
  - {new: 'ref[50]', as: r5}
  - {new: 'byte[200]', as: r10}
  - {new: 'byte[70168]', as: r11}
  - {new: 'byte[13808]', as: r8}
  - {new: 'byte[36000]', as: k30}
  - {new: 'byte[51280]', as: r4}
  - {new: 'byte[200]', as: r10}
  - {new: 'byte[287336]'}
  - {new: 'ref[17140]', as: r4}
  - {new: 'byte[200]', as: r4}
  - {new: 'byte[13040]', as: r4}
  - {new: 'byte[200]', as: r0}
  - {new: 'byte[139592]'}
  - {new: 'byte[28024]', as: r4}
  - {new: 'ref[50]', as: r7}
  - {new: 'byte[200]', as: r12}
  - {new: 'ref[50]', as: r11}
  - {new: 'byte[200]', as: r9}
  - {new: 'byte[15544]', as: r11}
  - {new: 'byte[36672]', as: r4}
  - expect:
      eden: {used: 36688, capacity: 1441792}
      from: {used: 320696, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 1509936, capacity: 4194304}
      collections: {young: 9, full: 0}
      tenuring_threshold: 2
      objects: {r1: {space: from, age: 2}, r3: {space: from, age: 1}, r8: {space: from, age: 1}, k11: {space: old}, r12: {space: from, age: 1}, r4: {space: eden}}
  - {new: 'byte[200]', as: r9}
  - {new: 'ref[50]', as: r9}
  - {set: 'r6[18021]', to: k17}
  - {new: 'ref[11370]', as: r1}
  - {new: 'byte[50744]', as: r11}
  - {drop: r12}
  - {new: 'byte[200]', as: r5}
  - {drop: r11}
  - {drop: r3}
  - {new: 'ref[6480]'}
  - {new: 'byte[200]', as: r3}
  - {new: 'byte[200]', as: r1}
  - {new: 'ref[50]', as: r5}
  - {new: 'byte[200]', as: r0}
  - {new: 'byte[15496]', as: r11}
  - {new: 'byte[6440]', as: r11}
  - {new: 'ref[12474]', as: r5}
  - {new: 'byte[44920]', as: r9}
  - {new: 'byte[38432]', as: r6}
  - {set: 'k23[20]', to: r3}
  - {new: 'ref[16998]', as: r4}
  - {new: 'byte[200]', as: r1}
  - {new: 'byte[169168]'}
  - {new: 'ref[19600]', as: k45}
  - {drop: r7}
  - {drop: r11}
  - {new: 'byte[200]', as: k9}
  - {drop: r9}
  - {new: 'byte[389072]'}
  - {new: 'byte[200]', as: r5}
  - {new: 'byte[62000]', as: r4}
  - {new: 'byte[78448]', as: r0}
  - {new: 'ref[50]', as: r9}
  - {new: 'ref[50]', as: r7}
  - {new: 'byte[44472]', as: r11}
  - {new: 'byte[200]', as: r4}
  - {new: 'byte[48712]', as: r0}
  - {new: 'byte[62992]', as: r9}
  - {new: 'byte[71984]'}
  - {new: 'byte[200]', as: r9}
  - {new: 'ref[6708]', as: r5}
  - {new: 'byte[231520]'}
  - expect:
      eden: {used: 231536, capacity: 1441792}
      from: {used: 290864, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 1607160, capacity: 4194304}
      collections: {young: 10, full: 0}
      tenuring_threshold: 2
      objects: {k112: {space: old}, r6: {space: from, age: 1}, k49: {space: old}, r10: {space: from, age: 2}, k98: {space: old}}
  - {drop: r6}
  - {new: 'byte[80264]', as: r11}
  - {new: 'ref[50]', as: k23}
  - {new: 'byte[77352]', as: r7}
  - {new: 'byte[67576]', as: r12}
  - {drop: r8}
  - {new: 'byte[200]', as: r3}
  - {new: 'byte[200]', as: r5}
  - {drop: r5}
  - {new: 'byte[5184]', as: r10}
  - {drop: r12}
  - {new: 'byte[200]', as: r3}
  - {new: 'ref[50]', as: r12}
  - {new: 'byte[196912]'}
  - {new: 'byte[72624]', as: r10}
  - {new: 'byte[200]', as: r8}
  - {new: 'ref[11418]', as: k42}
  - {new: 'byte[17960]'}
  - {new: 'ref[7870]', as: r9}
  - {drop: r1}
  - {new: 'byte[35656]', as: k59}
  - {new: 'ref[50]', as: r0}
  - {new: 'byte[376768]'}
  - {drop: r11}
  - {new: 'byte[200]', as: r2}
  - {new: 'ref[50]', as: r3}
  - {new: 'byte[200]', as: r9}
  - {new: 'byte[217808]'}
  - expect:
      eden: {used: 217824, capacity: 1441792}
      from: {used: 313880, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 1643176, capacity: 4194304}
      collections: {young: 11, full: 0}
      tenuring_threshold: 2
      objects: {r8: {space: from, age: 1}, k11: {space: old}, k17: {space: old}, r3: {space: from, age: 1}, k23: {space: from, age: 1}}
  - {new: 'byte[200]', as: r1}
  - {new: 'ref[50]', as: r8}
  - {new: 'byte[200]', as: r5}
  - {new: 'ref[50]', as: r1}
  - {new: 'ref[50]', as: r9}
  - {new: 'byte[32776]', as: r9}
  - {new: 'ref[50]', as: r7}
  - {new: 'byte[267368]'}
  - {drop: r10}
  - {new: 'ref[16664]', as: r8}
  - {new: 'ref[4816]', as: r7}
  - {new: 'byte[56008]'}
  - {new: 'ref[50]', as: r0}
  - {drop: r12}
  - {new: 'byte[5656]', as: r12}
  - {new: 'byte[200]', as: k51}
  - {new: 'byte[200]', as: r7}
  - {new: 'byte[9680]', as: r0}
  - {new: 'byte[47008]'}
  - {new: 'ref[3300]', as: k73}
  - {new: 'byte[200]', as: r2}
  - {new: 'byte[268240]'}
  - {drop: r12}
  - {new: 'ref[50]', as: r0}
  - {new: 'byte[18136]', as: r11}
  - {drop: r7}
  - {new: 'byte[200]', as: r11}
  - {new: 'byte[200]', as: k98}
  - {new: 'ref[7604]', as: r11}
  - {new: 'byte[60864]', as: r2}
  - {new: 'byte[223224]'}
  - {new: 'ref[50]', as: r9}
  - {new: 'byte[200]', as: r12}
  - {new: 'byte[200]', as: r10}
  - {new: 'byte[14616]'}
  - {new: 'byte[122160]'}
  - expect:
      eden: {used: 122176, capacity: 1441792}
      from: {used: 256656, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 1724152, capacity: 4194304}
      collections: {young: 12, full: 0}
      tenuring_threshold: 2
      objects: {k54: {space: old}, k70: {space: old}, r8: {space: from, age: 1}, k73: {space: from, age: 1}, k100: {space: old}}
  - {new: 'byte[23424]', as: r10}
  - {new: 'byte[200]', as: r2}
  - {new: 'byte[200]', as: k27}
  - {new: 'ref[15630]', as: r8}
  - {new: 'byte[240320]'}
  - {new: 'ref[50]', as: r7}
  - {new: 'ref[50]', as: r4}
  - {set: 'r7[13]', to: r2}
  - {new: 'ref[50]', as: r4}
  - {drop: r10}
  - {set: 'r7[35]', to: r0}
  - {new: 'ref[1310]', as: r8}
  - {set: 'r9[33]', to: k17}
  - {new: 'byte[50208]', as: r0}
  - {set: 'r8[571]', to: r1}
  - {new: 'byte[200]', as: r9}
  - {new: 'byte[381768]'}
  - {new: 'byte[361304]'}
  - {new: 'ref[50]', as: r8}
  - {new: 'ref[1770]', as: r4}
  - {new: 'ref[50]', as: r2}
  - {new: 'byte[20832]'}
  - {new: 'byte[18216]', as: r3}
  - {new: 'byte[200]', as: r10}
  - {drop: r12}
  - {new: 'byte[27792]', as: r9}
  - {new: 'byte[31888]'}
  - {new: 'byte[34784]', as: k82}
  - {set: 'r4[1073]', to: k82}
  - {new: 'byte[360424]'}
  - expect:
      eden: {used: 360440, capacity: 1441792}
      from: {used: 185904, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 1808072, capacity: 4194304}
      collections: {young: 13, full: 0}
      tenuring_threshold: 2
      objects: {k65: {space: old}, k69: {space: old}, k49: {space: old}, r5: {space: from, age: 2}, r11: {space: from, age: 2}}
  - {new: 'byte[48896]', as: r0}
  - {new: 'byte[200]', as: r11}
  - {new: 'byte[73104]', as: r7}
  - {new: 'ref[15370]', as: r10}
  - {new: 'byte[232088]'}
  - {new: 'byte[59048]', as: r1}
  - {new: 'byte[140088]'}
  - {drop: r4}
  - {drop: r7}
  - {new: 'ref[18424]', as: r12}
  - {new: 'ref[50]', as: r6}
  - {new: 'byte[200]', as: r1}
  - {new: 'byte[277496]'}
  - {new: 'byte[200]', as: r3}
  - {set: 'r6[5]', to: k5}
  - {new: 'byte[200]', as: r8}
  - {new: 'byte[173184]'}
  - expect:
      eden: {used: 173200, capacity: 1441792}
      from: {used: 250824, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 1823848, capacity: 4194304}
      collections: {young: 14, full: 0}
      tenuring_threshold: 2
      objects: {k73: {space: old}, r11: {space: from, age: 1}, k23: {space: old}, r9: {space: from, age: 2}, k112: {space: old}}
  - {new: 'ref[11904]'}
  - {new: 'byte[75104]', as: r11}
  - {drop: r8}
  - {new: 'byte[13416]', as: k50}
  - {new: 'byte[200]', as: k90}
  - {drop: r11}
  - {new: 'byte[45472]', as: r0}
  - {new: 'byte[200]', as: r11}
  - {new: 'byte[6376]', as: r1}
  - {new: 'byte[200]', as: r5}
  - {new: 'byte[25864]', as: r6}
  - {new: 'byte[200]', as: r9}
  - {set: 'r2[10]', to: k30}
  - {new: 'byte[20544]', as: r8}
  - {new: 'byte[200]', as: r6}
  - {new: 'byte[143736]'}
  - {new: 'ref[4522]', as: r1}
  - {new: 'byte[200]', as: r3}
  - {new: 'byte[19032]', as: r2}
  - {new: 'byte[24952]', as: r9}
  - {drop: r5}
  - {new: 'byte[350352]'}
  - {new: 'byte[10608]', as: r1}
  - {new: 'byte[10320]', as: r0}
  - {new: 'byte[64200]', as: r12}
  - {new: 'byte[70896]', as: r10}
  - {new: 'ref[50]', as: r7}
  - {new: 'byte[200]', as: r3}
  - {new: 'byte[200]', as: r7}
  - {new: 'byte[200]', as: r8}
  - {new: 'byte[70512]', as: r0}
  - {new: 'ref[50]', as: r4}
  - {new: 'ref[8112]', as: r10}
  - {new: 'ref[4066]'}
  - {drop: r9}
  - {new: 'byte[200]', as: r12}
  - {new: 'ref[7232]', as: r11}
  - {new: 'byte[49048]', as: r10}
  - {new: 'byte[200]', as: r9}
  - {drop: r9}
  - {new: 'byte[18000]', as: r4}
  - {new: 'byte[61664]', as: r12}
  - {new: 'byte[31304]', as: k19}
  - {drop: r6}
  - {drop: r2}
  - {drop: r3}
  - {new: 'ref[50]', as: r12}
  - {new: 'byte[273352]'}
  - expect:
      eden: {used: 273368, capacity: 1441792}
      from: {used: 226024, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 1861208, capacity: 4194304}
      collections: {young: 15, full: 0}
      tenuring_threshold: 2
      objects: {k51: {space: old}, k70: {space: old}, r11: {space: from, age: 1}, k90: {space: from, age: 1}, k19: {space: from, age: 1}}
  - {new: 'byte[200]', as: k56}
  - {new: 'byte[9840]', as: r4}
  - {drop: r10}
  - {new: 'byte[47816]', as: r0}
  - {new: 'ref[50]', as: r10}
  - {drop: r7}
  - {new: 'ref[50]', as: r12}
  - {new: 'ref[50]', as: r11}
  - {new: 'byte[200]', as: r3}
  - {new: 'ref[50]', as: r5}
  - {new: 'ref[18414]', as: r9}
  - {set: 'r10[33]', to: k112}
  - {new: 'byte[11080]', as: r12}
  - {new: 'byte[200]', as: r3}
  - {new: 'ref[13754]', as: r8}
  - {new: 'byte[38944]', as: r2}
  - {new: 'ref[1740]', as: r3}
  - {new: 'byte[203360]'}
  - {new: 'byte[200]', as: r4}
  - {set: 'r5[49]', to: k51}
  - {drop: r4}
  - {new: 'ref[50]', as: r9}
  - {new: 'byte[2240]'}
  - {new: 'byte[60624]', as: r6}
  - {new: 'ref[13852]', as: r3}
  - {set: 'r5[36]', to: k59}
  - {new: 'ref[50]', as: r6}
  - {new: 'byte[200]', as: r10}
  - {new: 'ref[50]', as: r2}
  - {new: 'byte[200]', as: r12}
  - {new: 'ref[50]', as: r3}
  - {new: 'ref[50]', as: r6}
  - {new: 'byte[257016]'}
  - {new: 'ref[50]', as: k63}
  - {new: 'byte[12640]', as: r2}
  - {new: 'byte[200]', as: r1}
  - {new: 'byte[33016]', as: r9}
  - {new: 'byte[200]', as: r11}
  - {new: 'byte[200]', as: r2}
  - {new: 'ref[12558]', as: r7}
  - {new: 'byte[200]', as: r3}
  - {new: 'ref[10874]', as: r6}
  - {new: 'byte[31712]', as: r4}
  - {new: 'byte[200]', as: r10}
  - {set: 'k63[23]', to: k90}
  - {new: 'ref[15306]', as: r10}
  - {drop: r0}
  - {drop: r3}
  - {new: 'ref[50]', as: r2}
  - {drop: r1}
  - {new: 'byte[52136]', as: k49}
  - {new: 'byte[200]', as: r3}
  - {new: 'byte[79376]', as: r7}
  - expect:
      eden: {used: 79392, capacity: 1441792}
      from: {used: 375792, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 1861208, capacity: 4194304}
      collections: {young: 16, full: 0}
      tenuring_threshold: 2
      objects: {k59: {space: old}, r8: {space: from, age: 1}, k50: {space: from, age: 2}, k65: {space: old}, k5: {space: old}, r7: {space: eden}}
  - {new: 'byte[139424]'}
  - {new: 'ref[1554]'}
  - {new: 'byte[20464]'}
  - {new: 'ref[50]', as: r3}
  - {new: 'byte[183536]'}
  - {new: 'ref[19052]', as: r3}
  - {new: 'byte[200]', as: r5}
  - {new: 'byte[200]', as: r9}
  - {new: 'byte[374384]'}
  - {new: 'byte[200]', as: r6}
  - {drop: r4}
  - {new: 'byte[5072]', as: r0}
  - {gc: full}
  - expect:
      eden: {used: 0, capacity: 1441792}
      from: {used: 0, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 2007408, capacity: 5738496}
      collections: {young: 16, full: 1}
      tenuring_threshold: 2
      objects: {k30: {space: old}, k73: {space: old}, r6: {space: old}, k70: {space: old}, k50: {space: old}}
  - {new: 'byte[200]', as: r4}
  - {new: 'byte[200]', as: r8}
  - {new: 'byte[94944]'}
  - {new: 'ref[15966]', as: r7}
  - {new: 'byte[80312]', as: r6}
  - {new: 'ref[50]', as: k52}
  - {new: 'byte[200]', as: r4}
  - {new: 'byte[200]', as: r9}
  - {drop: r8}
  - {new: 'byte[200]', as: r7}
  - {new: 'byte[21104]', as: r1}
  - {new: 'ref[12874]', as: r9}
  - {new: 'byte[292720]'}
  - {new: 'byte[200]', as: r0}
  - {new: 'byte[200]', as: k69}
  - {new: 'byte[200]', as: r6}
  - {new: 'byte[200]', as: r5}
  - {new: 'byte[200]', as: r7}
  - {new: 'byte[200]', as: k9}
  - {set: 'r3[9362]', to: k30}
  - {new: 'ref[3758]', as: r11}
  - {new: 'byte[200]', as: r7}
  - {new: 'byte[200]', as: r10}
  - {new: 'byte[50224]', as: r7}
  - {new: 'ref[13736]', as: r3}
  - {new: 'byte[222872]'}
  - {new: 'byte[25024]', as: k8}
  - {new: 'byte[157784]'}
  - {new: 'byte[200]', as: k57}
  - {new: 'byte[79736]', as: r3}
  - {drop: r4}
  - {new: 'byte[62768]', as: r1}
  - {new: 'ref[11514]', as: r3}
  - {new: 'byte[208712]'}
  - expect:
      eden: {used: 208728, capacity: 1441792}
      from: {used: 254792, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 2007408, capacity: 5738496}
      collections: {young: 17, full: 1}
      tenuring_threshold: 2
      objects: {k54: {space: old}, k42: {space: old}, k56: {space: old}, k90: {space: old}, k59: {space: old}}
  - {new: 'byte[200]', as: k89}
  - {new: 'byte[9240]'}
  - {new: 'byte[7272]', as: k69}
  - {new: 'byte[201168]'}
  - {new: 'byte[57792]', as: r5}
  - {new: 'ref[15188]', as: k60}
  - {new: 'byte[200]', as: r12}
  - {new: 'byte[58088]'}
  - {new: 'byte[24880]', as: r3}
  - {new: 'byte[12712]', as: r4}
  - {new: 'byte[72912]', as: r8}
  - {new: 'byte[92912]'}
  - {new: 'ref[16010]', as: r2}
  - {new: 'byte[59672]', as: r6}
  - {new: 'byte[30008]', as: r4}
  - {new: 'byte[200]', as: r7}
  - {new: 'ref[50]', as: r10}
  - {new: 'byte[55648]', as: r1}
  - {new: 'ref[50]', as: r10}
  - {new: 'byte[200]', as: r6}
  - {new: 'byte[221632]'}
  - {new: 'byte[11416]', as: r1}
  - {new: 'byte[25088]', as: r1}
  - {new: 'byte[200]', as: r9}
  - {new: 'ref[1802]', as: r0}
  - {new: 'ref[7308]', as: r9}
  - {drop: r3}
  - {new: 'ref[16098]', as: r3}
  - {new: 'ref[12416]'}
  - {new: 'byte[43576]', as: r4}
  - expect:
      eden: {used: 43592, capacity: 1441792}
      from: {used: 463040, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 2007408, capacity: 5738496}
      collections: {young: 18, full: 1}
      tenuring_threshold: 2
      objects: {k5: {space: old}, r3: {space: from, age: 1}, k52: {space: from, age: 2}, k30: {space: old}, k9: {space: from, age: 2}, r4: {space: eden}}
  - {new: 'byte[171752]'}
  - {new: 'byte[30096]', as: k94}
  - {new: 'byte[121984]'}
  - {new: 'byte[200]', as: r9}
  - {set: 'r2[9270]', to: k57}
  - {new: 'byte[118520]'}
  - {new: 'byte[200]', as: r3}
  - {new: 'byte[200]', as: r9}
  - {set: 'r0[792]', to: k94}
  - {new: 'ref[17786]', as: r10}
  - {new: 'ref[19424]', as: r11}
  - {new: 'byte[200]', as: r3}
  - {new: 'ref[50]', as: r2}
  - {drop: r6}
  - {new: 'byte[200]', as: r2}
  - {new: 'byte[200]', as: r11}
  - {new: 'ref[50]', as: k68}
  - {new: 'byte[200]', as: r8}
  - {new: 'byte[22872]', as: r8}
  - {new: 'byte[57328]', as: r2}
  - {new: 'byte[200]', as: r8}
  - {new: 'ref[5882]', as: r5}
  - {new: 'byte[358968]'}
  - {new: 'byte[200]', as: r4}
  - {drop: r2}
  - {new: 'byte[223960]'}
  - {drop: r0}
  - {new: 'byte[62656]', as: r5}
  - {new: 'byte[200]', as: r3}
  - {new: 'byte[66976]', as: r3}
  - expect:
      eden: {used: 66992, capacity: 1441792}
      from: {used: 261200, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 2035008, capacity: 5738496}
      collections: {young: 19, full: 1}
      tenuring_threshold: 2
      objects: {r4: {space: from, age: 1}, r9: {space: from, age: 1}, k54: {space: old}, k27: {space: old}, k63: {space: old}, r3: {space: eden}}
  - {new: 'byte[37944]', as: r11}
  - {new: 'byte[200]', as: r7}
  - {new: 'ref[16316]', as: r5}
  - {new: 'byte[49240]', as: r2}
  - {new: 'byte[40240]', as: r0}
  - {new: 'ref[8396]', as: r1}
  - {new: 'ref[11864]', as: r11}
  - {new: 'byte[284992]'}
  - {new: 'byte[18952]', as: r11}
  - {new: 'byte[200]', as: r11}
  - {new: 'ref[4706]', as: r0}
  - {new: 'byte[53152]', as: k74}
  - {new: 'byte[61208]', as: r10}
  - {new: 'byte[17976]', as: k77}
  - {new: 'ref[50]', as: r0}
  - {drop: r2}
  - {new: 'byte[200]', as: r0}
  - {new: 'ref[13818]', as: k111}
  - {new: 'byte[23192]', as: r2}
  - {drop: r3}
  - {new: 'byte[200]', as: r12}
  - {drop: r4}
  - {new: 'byte[46544]', as: r12}
  - {new: 'byte[273192]'}
  - {new: 'byte[200]', as: r8}
  - {new: 'byte[231680]'}
  - {new: 'byte[200]', as: r8}
  - {new: 'byte[183456]'}
  - expect:
      eden: {used: 183472, capacity: 1441792}
      from: {used: 390528, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 2105624, capacity: 5738496}
      collections: {young: 20, full: 1}
      tenuring_threshold: 2
      objects: {k70: {space: old}, k94: {space: from, age: 2}, k27: {space: old}, k54: {space: old}, k63: {space: old}}
  - {new: 'byte[30368]'}
  - {new: 'byte[200]', as: r4}
  - {drop: r0}
  - {new: 'byte[200]', as: r5}
  - {drop: r9}
  - {new: 'byte[34200]', as: r7}
  - {new: 'ref[50]', as: r2}
  - {new: 'ref[50]', as: r2}
  - {new: 'ref[17382]', as: r7}
  - {new: 'byte[23016]', as: r1}
  - {new: 'ref[9108]', as: r9}
  - {new: 'byte[130736]'}
  - {new: 'byte[87760]'}
  - {new: 'byte[200]', as: r12}
  - {new: 'byte[79248]', as: r4}
  - {new: 'byte[55816]', as: r5}
  - {drop: r5}
  - {set: 'r9[6593]', to: k49}
  - {new: 'byte[200]', as: r10}
  - {new: 'byte[70848]', as: r2}
  - {drop: r2}
  - {new: 'byte[200]', as: r3}
  - {new: 'ref[3932]', as: r8}
  - {new: 'ref[5816]', as: r12}
  - {drop: r12}
  - {new: 'byte[277048]'}
  - {new: 'byte[12680]'}
  - {new: 'byte[213256]'}
  - {new: 'byte[78016]', as: r0}
  - {drop: r10}
  - {new: 'byte[126648]'}
  - expect:
      eden: {used: 126664, capacity: 1441792}
      from: {used: 432608, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 2138296, capacity: 5738496}
      collections: {young: 21, full: 1}
      tenuring_threshold: 2
      objects: {k51: {space: old}, r4: {space: from, age: 1}, r3: {space: from, age: 1}, k100: {space: old}, k8: {space: old}}
  - {new: 'byte[47520]', as: r5}
  - {new: 'byte[17056]', as: r3}
  - {new: 'byte[368456]'}
  - {new: 'ref[50]', as: r5}
  - {new: 'byte[31936]', as: k34}
  - {drop: r1}
  - {new: 'byte[200]', as: r4}
  - {new: 'byte[269832]'}
  - {drop: r9}
  - {new: 'byte[232048]'}
  - {new: 'byte[200]', as: r7}
  - {new: 'ref[50]', as: k63}
  - {new: 'byte[74080]', as: r1}
  - {new: 'byte[23944]', as: r8}
  - {set: 'k42[6277]', to: k77}
  - {new: 'byte[44456]', as: r9}
  - {drop: r0}
  - {new: 'byte[200]', as: r1}
  - {new: 'byte[73144]', as: r6}
  - {new: 'ref[13068]', as: k63}
  - {new: 'ref[20326]', as: r7}
  - expect:
      eden: {used: 81320, capacity: 1441792}
      from: {used: 247000, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 2267304, capacity: 5738496}
      collections: {young: 22, full: 1}
      tenuring_threshold: 2
      objects: {k11: {space: old}, k50: {space: old}, k59: {space: old}, r8: {space: from, age: 1}, k45: {space: old}, r7: {space: eden}}
  - {new: 'byte[200]', as: r3}
  - {new: 'byte[200]', as: r10}
  - {new: 'byte[26184]', as: r9}
  - {new: 'byte[95808]'}
  - {new: 'byte[383504]'}
  - {new: 'byte[386328]'}
  - {new: 'byte[215424]'}
  - {new: 'ref[6100]'}
  - {new: 'byte[200]', as: r8}
  - {new: 'ref[50]', as: k25}
  - {new: 'byte[71208]', as: r11}
  - {new: 'byte[42616]', as: k81}
  - {new: 'ref[18804]', as: r6}
  - {new: 'byte[200]', as: r10}
  - {new: 'byte[74904]', as: r2}
  - expect:
      eden: {used: 74920, capacity: 1441792}
      from: {used: 384944, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 2267304, capacity: 5738496}
      collections: {young: 23, full: 1}
      tenuring_threshold: 2
      objects: {k81: {space: from, age: 1}, k68: {space: old}, k25: {space: from, age: 1}, r3: {space: from, age: 1}, k70: {space: old}, r2: {space: eden}}
  - {new: 'ref[12168]', as: r3}
  - {new: 'ref[14694]', as: r11}
  - {new: 'byte[200]', as: r11}
  - {new: 'byte[34728]', as: k38}
  - {set: 'r3[3184]', to: k63}
  - {new: 'byte[345656]'}
  - {new: 'byte[200]', as: k50}
  - {new: 'byte[200]', as: r7}
  - {drop: r8}
  - {new: 'ref[50]', as: r10}
  - {set: 'r10[1]', to: k90}
  - {new: 'byte[200]', as: r2}
  - {new: 'byte[200]', as: r10}
  - {new: 'byte[11688]', as: r1}
  - {new: 'ref[50]', as: k60}
  - {drop: r7}
  - {new: 'byte[159592]'}
  - {new: 'byte[41496]', as: k54}
  - {new: 'byte[164072]'}
  - {new: 'byte[155720]'}
  - {new: 'ref[18420]', as: r11}
  - {drop: k54}
  - {new: 'byte[70240]', as: k88}
  - {new: 'ref[50]', as: r12}
  - {new: 'byte[200]', as: r8}
  - {new: 'ref[15282]', as: r2}
  - {new: 'ref[18668]', as: r8}
  - {new: 'byte[79072]', as: r12}
  - expect:
      eden: {used: 79088, capacity: 1441792}
      from: {used: 523080, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 2354104, capacity: 5738496}
      collections: {young: 24, full: 1}
      tenuring_threshold: 2
      objects: {r12: {space: eden}, k34: {space: old}, k111: {space: old}, k11: {space: old}, k112: {space: old}}
  - {new: 'byte[200]', as: r6}
  - {new: 'byte[200]', as: r1}
  - {new: 'byte[200]', as: r10}
  - {new: 'byte[200]', as: r6}
  - {new: 'ref[50]', as: k7}
  - {new: 'ref[11296]', as: r7}
  - {new: 'byte[200]', as: r11}
  - {new: 'ref[50]', as: k93}
  - {new: 'byte[62272]', as: r3}
  - {new: 'byte[200]', as: r7}
  - {new: 'ref[50]', as: k84}
  - {drop: r8}
  - {drop: r11}
  - {new: 'ref[20014]', as: r7}
  - {new: 'byte[35224]', as: r3}
  - {new: 'byte[78104]', as: r6}
  - {new: 'byte[200]', as: r10}
  - {new: 'byte[11768]', as: r7}
  - {new: 'byte[45760]', as: r1}
  - {new: 'byte[21080]', as: r4}
  - {new: 'byte[21160]', as: k64}
  - {new: 'ref[12852]', as: k8}
  - {new: 'byte[200]', as: r10}
  - {new: 'ref[7366]', as: r0}
  - {new: 'byte[68408]', as: k67}
  - {new: 'ref[4210]', as: r8}
  - {new: 'byte[200]', as: r9}
  - {new: 'byte[40632]'}
  - {drop: k111}
  - {new: 'byte[46480]', as: k74}
  - {new: 'ref[50]', as: r3}
  - {new: 'ref[50]', as: r3}
  - {drop: r6}
  - {new: 'byte[104184]'}
  - {new: 'byte[20864]', as: r9}
  - {drop: k82}
  - {new: 'byte[171224]'}
  - {drop: r10}
  - {drop: r9}
  - {new: 'ref[50]', as: r7}
  - {new: 'byte[78904]', as: r8}
  - {new: 'byte[18872]', as: k64}
  - {new: 'ref[50]', as: r9}
  - {new: 'byte[10408]'}
  - {new: 'byte[35600]'}
  - {new: 'ref[19236]', as: r12}
  - {new: 'byte[200]', as: k34}
  - {new: 'ref[6170]', as: r7}
  - {new: 'ref[8974]', as: r0}
  - {new: 'byte[64624]', as: k98}
  - {new: 'byte[67832]', as: r0}
  - expect:
      eden: {used: 67848, capacity: 1441792}
      from: {used: 703472, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 2399296, capacity: 5738496}
      collections: {young: 25, full: 1}
      tenuring_threshold: 2
      objects: {k8: {space: from, age: 1}, k83: {space: old}, k69: {space: old}, k11: {space: old}, k60: {space: from, age: 2}, r0: {space: eden}}
  - {new: 'ref[19046]', as: r11}
  - {new: 'byte[200]', as: r8}
  - {new: 'ref[50]', as: r10}
  - {new: 'byte[66016]', as: r2}
  - {new: 'byte[35528]', as: r4}
  - {new: 'byte[32856]', as: r12}
  - {new: 'ref[50]', as: k59}
  - {new: 'byte[200]', as: r11}
  - {new: 'byte[200]', as: r4}
  - {new: 'byte[367448]'}
  - {new: 'byte[200]', as: r5}
  - {new: 'byte[50496]', as: r0}
  - {new: 'ref[19824]', as: k0}
  - {new: 'ref[50]', as: r6}
  - {new: 'ref[50]', as: r10}
  - {set: 'r3[18]', to: k93}
  - {new: 'byte[3312]'}
  - {new: 'ref[50]', as: r10}
  - {new: 'byte[177880]'}
  - {new: 'byte[200]', as: r3}
  - {new: 'byte[36672]', as: r9}
  - {new: 'byte[30016]', as: r0}
  - {new: 'ref[17580]', as: k86}
  - {new: 'ref[15158]', as: r8}
  - {new: 'byte[74536]', as: r10}
  - {new: 'byte[20584]', as: k39}
  - {new: 'byte[36560]', as: r12}
  - {new: 'byte[57168]', as: k56}
  - {new: 'byte[333200]'}
  - expect:
      eden: {used: 333216, capacity: 1441792}
      from: {used: 856400, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 2506856, capacity: 5738496}
      collections: {young: 26, full: 1}
      tenuring_threshold: 2
      objects: {r10: {space: from, age: 1}, k67: {space: from, age: 2}, k39: {space: from, age: 1}, k19: {space: old}, k32: {space: old}}
  - {new: 'byte[200]', as: r7}
  - {new: 'byte[312032]'}
  - {new: 'ref[8800]', as: r1}
  - {new: 'byte[111160]'}
  - {drop: r4}
  - {new: 'ref[14728]', as: r10}
  - {new: 'ref[50]', as: r8}
  - {new: 'byte[29096]', as: r11}
  - {new: 'byte[200]', as: r6}
  - {new: 'byte[200]', as: r8}
  - {new: 'byte[200]', as: r9}
  - {new: 'byte[215128]'}
  - {new: 'byte[351480]'}
  - expect:
      eden: {used: 351496, capacity: 1441792}
      from: {used: 487424, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 2759288, capacity: 5738496}
      collections: {young: 27, full: 1}
      tenuring_threshold: 2
      objects: {k56: {space: from, age: 2}, k100: {space: old}, r6: {space: from, age: 1}, k65: {space: old}, k52: {space: old}}
  - {new: 'byte[25536]', as: r5}
  - {new: 'byte[200]', as: r0}
  - {new: 'byte[200]', as: r2}
  - {new: 'byte[4216]', as: r10}
  - {new: 'byte[200]', as: r8}
  - {new: 'byte[17208]'}
  - {new: 'byte[60112]', as: r5}
  - {new: 'byte[71480]', as: r2}
  - {new: 'ref[50]', as: r6}
  - {new: 'byte[28448]', as: r8}
  - {new: 'byte[42104]', as: r11}
  - {new: 'byte[54424]', as: k6}
  - {new: 'byte[61440]', as: r0}
  - {new: 'ref[5028]', as: r1}
  - {new: 'byte[200]', as: r1}
  - {new: 'byte[153952]'}
  - {new: 'ref[25222]'}
  - {drop: r12}
  - {new: 'byte[200]', as: r10}
  - {new: 'ref[50]', as: r8}
  - {new: 'ref[50]', as: r4}
  - {new: 'ref[8588]', as: r0}
  - {new: 'ref[50]', as: r0}
  - {new: 'byte[329752]'}
  - {new: 'byte[77904]', as: r3}
  - {drop: r1}
  - {new: 'byte[12200]', as: r4}
  - expect:
      eden: {used: 12216, capacity: 1441792}
      from: {used: 310200, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 2989280, capacity: 5738496}
      collections: {young: 28, full: 1}
      tenuring_threshold: 2
      objects: {k88: {space: old}, r8: {space: from, age: 1}, k27: {space: old}, k39: {space: old}, r10: {space: from, age: 1}, r4: {space: eden}}
  - {new: 'byte[200]', as: r9}
  - {new: 'byte[29392]', as: r3}
  - {new: 'byte[200]', as: r5}
  - {new: 'byte[17200]', as: r9}
  - {new: 'byte[200]', as: r10}
  - {new: 'byte[200]', as: r5}
  - {new: 'byte[50776]', as: r9}
  - {new: 'byte[50832]', as: r5}
  - {new: 'ref[6488]', as: r8}
  - {new: 'byte[61048]', as: r3}
  - {new: 'byte[52024]', as: r9}
  - {new: 'byte[20304]', as: r0}
  - {new: 'byte[200]', as: k46}
  - {new: 'byte[47512]', as: r12}
  - {new: 'ref[17682]', as: k63}
  - {new: 'byte[127152]'}
  - {drop: r11}
  - {new: 'byte[23608]', as: r2}
  - {new: 'byte[236960]'}
  - {new: 'ref[13554]', as: r7}
  - {new: 'byte[200]', as: r0}
  - {new: 'ref[9350]', as: k13}
  - {new: 'byte[119208]'}
  - {new: 'ref[1390]', as: r12}
  - {new: 'ref[50]', as: r2}
  - {set: 'r7[5941]', to: k59}
  - {new: 'byte[76496]', as: r5}
  - {new: 'byte[200]', as: k105}
  - {new: 'byte[50232]', as: r0}
  - {drop: r6}
  - {new: 'byte[346304]'}
  - expect:
      eden: {used: 346320, capacity: 1441792}
      from: {used: 504552, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 2989280, capacity: 5738496}
      collections: {young: 29, full: 1}
      tenuring_threshold: 2
      objects: {k56: {space: old}, k68: {space: old}, k84: {space: old}, k11: {space: old}, k52: {space: old}}
  - {drop: r5}
  - {set: 'r7[11681]', to: k63}
  - {new: 'ref[50]', as: k81}
  - {new: 'ref[50]', as: r4}
  - {new: 'ref[50]', as: r12}
  - {gc: full}
  - expect:
      eden: {used: 0, capacity: 1441792}
      from: {used: 0, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 2593632, capacity: 7413760}
      collections: {young: 29, full: 2}
      tenuring_threshold: 2
      objects: {r8: {space: old}, k32: {space: old}, k49: {space: old}, k70: {space: old}, k112: {space: old}}
  - {new: 'byte[53656]', as: r12}
  - {new: 'byte[200]', as: r3}
  - {new: 'byte[346152]'}
  - {new: 'byte[200]', as: r10}
  - {new: 'byte[200]', as: r11}
  - {new: 'byte[40056]', as: r6}
  - {new: 'byte[42456]', as: r0}
  - {new: 'byte[65112]', as: r3}
  - {new: 'byte[12808]', as: r0}
  - {new: 'byte[200]', as: r10}
  - {drop: k64}
  - {drop: r3}
  - {new: 'byte[200]', as: r3}
  - {new: 'byte[46312]', as: r5}
  - {new: 'ref[6340]', as: r7}
  - {new: 'byte[200]', as: r1}
  - {new: 'ref[8116]', as: r12}
  - {new: 'byte[32312]'}
  - {drop: r3}
  - {new: 'byte[58008]', as: r0}
  - {new: 'byte[64496]', as: r10}
  - {new: 'byte[70960]', as: k0}
  - {new: 'byte[18224]', as: r9}
  - {new: 'byte[86616]'}
  - {new: 'byte[13952]', as: r2}
  - {new: 'ref[50]', as: r3}
  - {new: 'byte[200]', as: r0}
  - {new: 'byte[50320]', as: r9}
  - {new: 'byte[37960]', as: r12}
  - {set: 'r7[2655]', to: r3}
  - {new: 'byte[200]', as: r1}
  - {new: 'byte[200]', as: r9}
  - {drop: r11}
  - {new: 'byte[37256]', as: r8}
  - {new: 'byte[200]', as: k92}
  - {drop: r1}
  - {new: 'byte[70288]', as: r7}
  - {new: 'ref[19074]', as: r1}
  - {new: 'ref[9078]', as: r9}
  - {drop: r12}
  - {new: 'byte[200]', as: r12}
  - {new: 'ref[18286]', as: r6}
  - {new: 'ref[10254]', as: r12}
  - {drop: r8}
  - {new: 'ref[50]', as: r12}
  - {new: 'byte[285664]'}
  - expect:
      eden: {used: 285680, capacity: 1441792}
      from: {used: 455984, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 2593632, capacity: 7413760}
      collections: {young: 30, full: 2}
      tenuring_threshold: 2
      objects: {k94: {space: old}, k45: {space: old}, k38: {space: old}, k32: {space: old}, r3: {space: from, age: 1}}
  - {drop: r5}
  - {new: 'byte[10968]'}
  - {new: 'byte[200]', as: r9}
  - {new: 'ref[14514]', as: k0}
  - {new: 'byte[200]', as: r8}
  - {new: 'byte[40568]', as: r11}
  - {new: 'ref[50]', as: r11}
  - {new: 'byte[200]', as: r9}
  - {new: 'byte[68296]', as: r7}
  - {new: 'byte[28104]', as: k68}
  - {new: 'byte[360960]'}
  - {new: 'byte[273984]'}
  - {new: 'byte[200]', as: r11}
  - {new: 'ref[50]', as: r3}
  - {new: 'byte[200]', as: k74}
  - {new: 'byte[200]', as: r6}
  - {new: 'byte[200]', as: r7}
  - {new: 'byte[200]', as: r12}
  - {new: 'byte[200]', as: r11}
  - {new: 'byte[200]', as: r10}
  - {new: 'byte[180112]'}
  - {new: 'byte[10136]'}
  - {new: 'ref[50]', as: r1}
  - {new: 'byte[32120]', as: r8}
  - {set: 'r4[12]', to: k5}
  - {new: 'byte[80472]', as: r8}
  - {new: 'byte[77032]', as: r7}
  - expect:
      eden: {used: 77048, capacity: 1441792}
      from: {used: 184744, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 2593632, capacity: 7413760}
      collections: {young: 31, full: 2}
      tenuring_threshold: 2
      objects: {k27: {space: old}, k74: {space: from, age: 1}, k9: {space: old}, r1: {space: from, age: 1}, k56: {space: old}, r7: {space: eden}}
  - {new: 'byte[41992]', as: r1}
  - {new: 'byte[200]', as: r3}
  - {new: 'byte[200]', as: r3}
  - {drop: r1}
  - {new: 'byte[267528]'}
  - {new: 'byte[200]', as: r0}
  - {drop: r8}
  - {new: 'byte[200]', as: r3}
  - {new: 'byte[25616]'}
  - {new: 'byte[55160]', as: r7}
  - {new: 'byte[4656]', as: r11}
  - {new: 'byte[354568]'}
  - {new: 'byte[41784]', as: r7}
  - {new: 'byte[200]', as: r10}
  - {new: 'ref[1792]'}
  - {drop: r12}
  - {new: 'byte[200]', as: k96}
  - {drop: r6}
  - {new: 'byte[200]', as: r8}
  - {new: 'byte[34936]', as: r12}
  - {new: 'ref[25832]'}
  - {new: 'byte[200]', as: r3}
  - {new: 'ref[50]', as: r12}
  - {new: 'byte[392824]'}
  - {new: 'ref[20008]', as: k22}
  - expect:
      eden: {used: 80048, capacity: 1441792}
      from: {used: 136760, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 2610160, capacity: 7413760}
      collections: {young: 32, full: 2}
      tenuring_threshold: 2
      objects: {k70: {space: old}, k88: {space: old}, k30: {space: old}, k27: {space: old}, k68: {space: from, age: 2}, k22: {space: eden}}
  - {new: 'byte[24536]', as: r3}
  - {new: 'byte[27096]'}
  - {new: 'byte[200]', as: r2}
  - {new: 'byte[73640]', as: r9}
  - {new: 'byte[200]', as: r6}
  - {new: 'byte[78752]', as: k58}
  - {new: 'byte[39720]'}
  - {drop: r10}
  - {new: 'ref[50]', as: r9}
  - {new: 'byte[52256]'}
  - {new: 'ref[50]', as: r7}
  - {new: 'byte[200]', as: r8}
  - {drop: r6}
  - {new: 'byte[200]', as: r10}
  - {new: 'ref[50]', as: r6}
  - {new: 'ref[9060]', as: r4}
  - {new: 'byte[144896]'}
  - {new: 'byte[49856]', as: r2}
  - {drop: r8}
  - {new: 'byte[200]', as: r1}
  - {new: 'ref[10412]', as: r11}
  - {new: 'byte[200]', as: r0}
  - {new: 'byte[64248]'}
  - {new: 'byte[161800]'}
  - {new: 'byte[9104]', as: k25}
  - {new: 'ref[50]', as: r3}
  - {new: 'byte[367824]'}
  - {new: 'byte[47248]', as: r6}
  - {new: 'byte[296616]'}
  - expect:
      eden: {used: 296632, capacity: 1441792}
      from: {used: 347088, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 2698912, capacity: 7413760}
      collections: {young: 33, full: 2}
      tenuring_threshold: 2
      objects: {r7: {space: from, age: 1}, k38: {space: old}, k110: {space: old}, k45: {space: old}, k100: {space: old}}
  - {new: 'byte[49528]', as: r2}
  - {new: 'byte[28264]', as: r5}
  - {new: 'ref[9128]', as: r7}
  - {new: 'ref[6992]', as: r7}
  - {new: 'byte[200]', as: k80}
  - {new: 'ref[50]', as: r2}
  - {new: 'byte[5704]', as: r10}
  - {new: 'byte[5176]', as: r7}
  - {new: 'byte[195944]'}
  - {new: 'byte[159336]'}
  - {new: 'byte[200]', as: k58}
  - {new: 'byte[117096]'}
  - {new: 'byte[200]', as: r11}
  - {new: 'byte[200]', as: k59}
  - {drop: r6}
  - {drop: r7}
  - {new: 'byte[58728]', as: k24}
  - {new: 'ref[50]', as: r5}
  - {set: 'r5[27]', to: r2}
  - {new: 'byte[200]', as: r3}
  - {set: 'r5[22]', to: k27}
  - {new: 'byte[200]', as: r11}
  - {drop: r1}
  - {new: 'byte[29888]', as: r11}
  - {new: 'byte[13392]', as: k16}
  - {new: 'ref[19514]', as: r7}
  - {new: 'byte[74296]', as: r5}
  - {new: 'byte[4768]', as: r5}
  - {new: 'byte[385152]'}
  - expect:
      eden: {used: 385168, capacity: 1441792}
      from: {used: 320152, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 2701472, capacity: 7413760}
      collections: {young: 34, full: 2}
      tenuring_threshold: 2
      objects: {k11: {space: old}, k90: {space: old}, k19: {space: old}, k77: {space: old}, r0: {space: from, age: 2}}
  - {new: 'byte[200]', as: r3}
  - {new: 'byte[200]', as: r6}
  - {new: 'byte[31072]', as: r7}
  - {new: 'byte[79264]', as: r11}
  - {drop: r5}
  - {new: 'byte[75952]', as: r3}
  - {drop: r9}
  - {new: 'byte[81328]'}
  - {new: 'byte[47176]', as: r3}
  - {new: 'byte[200]', as: r4}
  - {new: 'byte[211880]'}
  - {new: 'byte[200]', as: r7}
  - {new: 'ref[5572]', as: r5}
  - {new: 'byte[200]', as: k27}
  - {new: 'byte[238496]'}
  - {set: 'r12[38]', to: k19}
  - {new: 'byte[64000]', as: r2}
  - {new: 'byte[200]', as: r11}
  - {new: 'byte[34048]', as: k66}
  - {new: 'ref[20054]', as: r3}
  - {new: 'byte[50736]'}
  - {drop: r6}
  - {new: 'byte[36608]'}
  - {new: 'byte[30568]', as: r11}
  - expect:
      eden: {used: 30584, capacity: 1441792}
      from: {used: 282584, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 2793200, capacity: 7413760}
      collections: {young: 35, full: 2}
      tenuring_threshold: 2
      objects: {k46: {space: old}, k112: {space: old}, k105: {space: old}, k5: {space: old}, k30: {space: old}, r11: {space: eden}}
  - {new: 'ref[11136]', as: k90}
  - {gc: full}
  - expect:
      eden: {used: 0, capacity: 1441792}
      from: {used: 0, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 2734592, capacity: 7815168}
      collections: {young: 35, full: 3}
      tenuring_threshold: 2
      objects: {k9: {space: old}, k57: {space: old}, k38: {space: old}, k0: {space: old}, r3: {space: old}}
  - {new: 'byte[37504]', as: r2}
  - {new: 'byte[64792]', as: r9}
  - {set: 'r5[3927]', to: k96}
  - {new: 'byte[200]', as: r3}
  - {new: 'byte[35936]', as: r4}
  - {new: 'byte[253360]'}
  - {new: 'byte[277440]'}
  - {new: 'byte[33432]', as: r3}
  - {new: 'ref[50]', as: r4}
  - {new: 'byte[283616]'}
  - {drop: k56}
  - {new: 'byte[200]', as: r5}
  - {new: 'ref[7294]', as: r2}
  - {new: 'byte[57864]', as: r3}
  - {new: 'byte[76696]', as: r3}
  - {new: 'byte[27456]', as: r0}
  - {new: 'byte[40528]', as: k52}
  - {new: 'byte[64848]', as: r12}
  - {new: 'byte[296976]'}
  - expect:
      eden: {used: 296992, capacity: 1441792}
      from: {used: 307688, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 2734592, capacity: 7815168}
      collections: {young: 36, full: 3}
      tenuring_threshold: 2
      objects: {k112: {space: old}, k65: {space: old}, k80: {space: old}, k51: {space: old}, k77: {space: old}}
  - {new: 'byte[200]', as: k92}
  - {new: 'byte[200]', as: r12}
  - {new: 'byte[200]', as: r8}
  - {new: 'byte[200]', as: r11}
  - {new: 'byte[131064]'}
  - {new: 'byte[122488]'}
  - {new: 'byte[80760]', as: r10}
  - {new: 'ref[4798]', as: r2}
  - {new: 'byte[200]', as: r7}
  - {new: 'byte[74240]', as: r8}
  - {drop: r0}
  - {new: 'ref[50]', as: r9}
  - {new: 'ref[5368]', as: r12}
  - {new: 'ref[50]', as: k95}
  - {new: 'byte[29192]', as: r2}
  - {new: 'byte[156832]'}
  - {new: 'byte[200]', as: r1}
  - {new: 'byte[200]', as: k82}
  - {set: 'r4[38]', to: k80}
  - {new: 'ref[50]', as: r11}
  - {new: 'byte[13280]', as: r3}
  - {new: 'ref[50]', as: r1}
  - {drop: r8}
  - {new: 'byte[79920]', as: r12}
  - {new: 'byte[200]', as: k41}
  - {new: 'byte[257552]'}
  - {new: 'byte[67872]', as: r7}
  - {new: 'byte[200]', as: r5}
  - {new: 'ref[8540]', as: r11}
  - {new: 'ref[7428]', as: r3}
  - {new: 'byte[7472]', as: k0}
  - {new: 'byte[200]', as: k111}
  - {new: 'byte[200]', as: r10}
  - {drop: r5}
  - {new: 'byte[362144]'}
  - expect:
      eden: {used: 362160, capacity: 1441792}
      from: {used: 293064, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 2734592, capacity: 7815168}
      collections: {young: 37, full: 3}
      tenuring_threshold: 2
      objects: {k96: {space: old}, k92: {space: from, age: 1}, k60: {space: old}, r9: {space: from, age: 1}, k23: {space: old}}
  - {new: 'byte[251480]'}
  - {new: 'byte[30568]', as: r11}
  - {new: 'ref[50]', as: r2}
  - {new: 'ref[50]', as: r12}
  - {new: 'byte[200]', as: r5}
  - {new: 'byte[200]', as: r4}
  - {new: 'byte[200]', as: r2}
  - {new: 'byte[200]', as: r7}
  - {new: 'ref[11180]', as: r2}
  - {new: 'byte[50576]', as: r4}
  - {new: 'byte[15696]', as: r1}
  - {new: 'byte[200]', as: r0}
  - {new: 'byte[73928]', as: r10}
  - {new: 'byte[54736]', as: r11}
  - {new: 'byte[200]', as: r4}
  - {new: 'byte[28904]', as: r5}
  - {new: 'byte[31496]', as: r1}
  - {new: 'byte[200]', as: r6}
  - {new: 'byte[352824]'}
  - {new: 'ref[12596]'}
  - {new: 'byte[321496]'}
  - expect:
      eden: {used: 321512, capacity: 1441792}
      from: {used: 275176, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 2775136, capacity: 7815168}
      collections: {young: 38, full: 3}
      tenuring_threshold: 2
      objects: {k112: {space: old}, k50: {space: old}, k80: {space: old}, k70: {space: old}, k25: {space: old}}
  - {new: 'ref[6444]', as: r0}
  - {new: 'byte[38128]', as: r12}
  - {new: 'ref[50]', as: r7}
  - {drop: r12}
  - {new: 'byte[57960]', as: r4}
  - {new: 'ref[50]', as: r6}
  - {new: 'ref[50]', as: r5}
  - {new: 'byte[200]', as: r3}
  - {new: 'byte[42064]', as: r9}
  - {new: 'byte[37784]', as: r7}
  - {new: 'ref[50]', as: r4}
  - {new: 'byte[8600]', as: r3}
  - {new: 'ref[11868]', as: r6}
  - {new: 'byte[18272]'}
  - {new: 'byte[200]', as: r10}
  - {new: 'ref[12132]', as: k48}
  - {drop: r4}
  - {new: 'byte[28768]', as: r8}
  - {set: 'r0[4581]', to: k92}
  - {new: 'byte[200]', as: r5}
  - {new: 'byte[200]', as: r12}
  - {new: 'ref[50]', as: r5}
  - {new: 'byte[44840]', as: r2}
  - {new: 'byte[66752]', as: r8}
  - {drop: r11}
  - {new: 'byte[46936]', as: r5}
  - {new: 'byte[200]', as: k44}
  - {new: 'ref[17744]'}
  - {new: 'byte[49552]', as: r11}
  - {new: 'ref[20452]', as: k10}
  - {new: 'ref[50]', as: k104}
  - {new: 'ref[15408]', as: r7}
  - {new: 'byte[80728]', as: r5}
  - {drop: r1}
  - {new: 'byte[200]', as: r6}
  - {new: 'byte[80064]', as: r1}
  - {new: 'byte[200]', as: r2}
  - {new: 'ref[14708]'}
  - {new: 'ref[10122]', as: r8}
  - {set: 'r8[3863]', to: k27}
  - {new: 'byte[38440]', as: r1}
  - {new: 'byte[63928]', as: r2}
  - expect:
      eden: {used: 63944, capacity: 1441792}
      from: {used: 481872, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 2785184, capacity: 7815168}
      collections: {young: 39, full: 3}
      tenuring_threshold: 2
      objects: {k63: {space: old}, k110: {space: old}, r2: {space: eden}, k7: {space: old}, k41: {space: old}}
  - {new: 'byte[8840]', as: r0}
  - {new: 'byte[200]', as: r6}
  - {drop: r1}
  - {new: 'ref[5762]', as: r6}
  - {drop: r10}
  - {new: 'byte[200]', as: r10}
  - {new: 'ref[50]', as: r0}
  - {new: 'byte[81792]', as: r7}
  - {new: 'byte[372424]'}
  - {new: 'ref[7934]', as: r3}
  - {new: 'byte[270136]'}
  - {new: 'byte[57056]', as: r9}
  - {new: 'byte[59176]', as: r10}
  - {drop: r11}
  - {set: 'r0[25]', to: k94}
  - {new: 'byte[200]', as: r7}
  - {new: 'byte[26184]', as: r10}
  - {new: 'ref[50]', as: r10}
  - {new: 'byte[61952]', as: r3}
  - {new: 'byte[200]', as: k34}
  - {new: 'byte[200]', as: r0}
  - {new: 'byte[63800]', as: k79}
  - {new: 'byte[43576]', as: r4}
  - {drop: r2}
  - {new: 'ref[13154]', as: r10}
  - {new: 'byte[200]', as: k95}
  - {new: 'ref[50]', as: r12}
  - {new: 'byte[200]', as: r2}
  - {new: 'byte[58488]', as: r8}
  - {new: 'ref[50]', as: r0}
  - {new: 'byte[59624]', as: r6}
  - {new: 'byte[200]', as: k96}
  - {drop: k82}
  - {new: 'byte[200]', as: r5}
  - {new: 'byte[200]', as: k18}
  - {new: 'ref[50]', as: r11}
  - {new: 'byte[36648]'}
  - {new: 'byte[34192]', as: r3}
  - {new: 'ref[5380]', as: r11}
  - {new: 'byte[9808]', as: r6}
  - {new: 'byte[51408]', as: r10}
  - expect:
      eden: {used: 51424, capacity: 1441792}
      from: {used: 475648, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 2785184, capacity: 7815168}
      collections: {young: 40, full: 3}
      tenuring_threshold: 2
      objects: {k66: {space: old}, k60: {space: old}, k45: {space: old}, k105: {space: old}, k67: {space: old}, r10: {space: eden}}
  - {new: 'ref[2794]', as: r0}
  - {drop: r4}
  - {new: 'byte[40240]', as: r6}
  - {new: 'byte[17072]', as: k26}
  - {new: 'byte[350336]'}
  - {new: 'byte[362568]'}
  - {new: 'byte[20536]', as: r12}
  - {new: 'byte[200]', as: r6}
  - {new: 'ref[50]', as: r6}
  - {drop: k8}
  - {new: 'byte[38376]', as: r8}
  - {new: 'ref[50]', as: r2}
  - {new: 'byte[200]', as: r0}
  - {new: 'ref[50]', as: r8}
  - {new: 'byte[16016]', as: r6}
  - {new: 'byte[688]'}
  - {new: 'ref[50]', as: r12}
  - {new: 'ref[50]', as: r4}
  - {new: 'ref[1360]', as: r8}
  - {new: 'byte[200]', as: r4}
  - {new: 'ref[16884]', as: r10}
  - {drop: r4}
  - {new: 'byte[200]', as: r5}
  - {new: 'ref[50]', as: k100}
  - {new: 'ref[50]', as: r6}
  - {new: 'byte[56120]', as: r6}
  - {drop: r5}
  - {new: 'byte[216928]'}
  - {new: 'byte[13120]', as: r6}
  - {new: 'byte[42648]', as: k66}
  - {new: 'byte[200]', as: r2}
  - {drop: r9}
  - {new: 'ref[50]', as: r6}
  - {new: 'byte[200]', as: r1}
  - {drop: r7}
  - {drop: r12}
  - {new: 'byte[14656]', as: r8}
  - {new: 'byte[9456]', as: r9}
  - {new: 'byte[129192]'}
  - expect:
      eden: {used: 129208, capacity: 1441792}
      from: {used: 275104, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 2918112, capacity: 7815168}
      collections: {young: 41, full: 3}
      tenuring_threshold: 2
      objects: {k100: {space: from, age: 1}, k74: {space: old}, k93: {space: old}, k83: {space: old}, k59: {space: old}}
  - {new: 'byte[39272]', as: r6}
  - {new: 'byte[200]', as: r5}
  - {new: 'ref[17636]', as: r0}
  - {new: 'byte[334744]'}
  - {drop: r10}
  - {new: 'byte[200]', as: r7}
  - {new: 'ref[50]', as: r1}
  - {set: 'r11[1291]', to: k92}
  - {new: 'byte[200]', as: r7}
  - {new: 'byte[200]', as: k10}
  - {new: 'byte[192464]'}
  - {new: 'byte[268544]'}
  - {new: 'ref[50]', as: r2}
  - {new: 'ref[50]', as: r3}
  - {new: 'byte[64240]', as: r8}
  - {new: 'ref[50]', as: r3}
  - {new: 'byte[56480]', as: k27}
  - {new: 'ref[50]', as: r2}
  - {new: 'ref[17118]', as: r6}
  - {new: 'byte[73720]', as: r4}
  - {new: 'ref[14078]', as: r9}
  - {new: 'byte[200]', as: k20}
  - {new: 'byte[200]', as: k89}
  - {new: 'ref[8154]', as: r12}
  - {new: 'ref[19514]', as: r4}
  - expect:
      eden: {used: 78072, capacity: 1441792}
      from: {used: 486344, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 3006024, capacity: 7815168}
      collections: {young: 42, full: 3}
      tenuring_threshold: 2
      objects: {k24: {space: old}, k5: {space: old}, r0: {space: from, age: 1}, k100: {space: from, age: 2}, k74: {space: old}, r4: {space: eden}}
  - {new: 'byte[280384]'}
  - {new: 'byte[7232]', as: r10}
  - {new: 'byte[60552]', as: r7}
  - {new: 'ref[16076]'}
  - {new: 'byte[354776]'}
  - {drop: r5}
  - {drop: r6}
  - {new: 'byte[200]', as: r8}
  - {new: 'byte[200]', as: r10}
  - {new: 'byte[17144]', as: r4}
  - {new: 'ref[14552]'}
  - {new: 'ref[50]', as: r1}
  - {drop: r4}
  - {new: 'byte[48368]', as: r2}
  - {new: 'byte[24288]', as: r12}
  - {new: 'byte[200]', as: k81}
  - {new: 'byte[47568]'}
  - {new: 'byte[200]', as: k33}
  - {new: 'ref[7860]', as: r8}
  - {new: 'byte[200]', as: r4}
  - {new: 'byte[73624]'}
  - {drop: k44}
  - {new: 'ref[14122]', as: r8}
  - {new: 'byte[49128]', as: r5}
  - {new: 'ref[13008]'}
  - {new: 'byte[200]', as: r4}
  - {set: 'r0[9197]', to: k0}
  - {set: 'r3[20]', to: k7}
  - {new: 'ref[5394]', as: r9}
  - {new: 'byte[200]', as: k11}
  - {new: 'byte[195752]'}
  - expect:
      eden: {used: 195768, capacity: 1441792}
      from: {used: 391648, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 3068336, capacity: 7815168}
      collections: {young: 43, full: 3}
      tenuring_threshold: 2
      objects: {k80: {space: old}, r9: {space: from, age: 1}, r4: {space: from, age: 1}, k34: {space: old}, k30: {space: old}}
  - {new: 'ref[22654]'}
  - {new: 'byte[200]', as: k72}
  - {new: 'byte[52096]', as: r12}
  - {new: 'byte[295160]'}
  - {new: 'byte[200]', as: r4}
  - {new: 'ref[50]', as: r8}
  - {new: 'byte[207168]'}
  - {new: 'byte[7264]', as: r3}
  - {new: 'byte[11288]', as: r6}
  - {new: 'byte[65608]', as: r7}
  - {new: 'byte[31320]', as: r4}
  - {new: 'byte[17616]', as: r8}
  - {new: 'byte[200]', as: k10}
  - {new: 'ref[15848]', as: k24}
  - {new: 'byte[200]', as: r11}
  - {new: 'byte[200]', as: r1}
  - {new: 'byte[200]', as: r5}
  - {new: 'ref[4780]', as: k11}
  - {drop: r12}
  - {new: 'byte[312872]'}
  - {new: 'byte[200]', as: k32}
  - {new: 'ref[50]', as: r6}
  - {new: 'ref[50]', as: k88}
  - {new: 'ref[8192]', as: r10}
  - {new: 'byte[68920]', as: r4}
  - expect:
      eden: {used: 68936, capacity: 1441792}
      from: {used: 311272, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 3197952, capacity: 7815168}
      collections: {young: 44, full: 3}
      tenuring_threshold: 2
      objects: {k77: {space: old}, k80: {space: old}, k70: {space: old}, k32: {space: from, age: 1}, k96: {space: old}, r4: {space: eden}}
  - {new: 'byte[200]', as: r3}
  - {new: 'ref[50]', as: r12}
  - {new: 'ref[13908]', as: r6}
  - {drop: r8}
  - {new: 'byte[73680]', as: r4}
  - {drop: r10}
  - {new: 'ref[11544]', as: r1}
  - {new: 'ref[3650]', as: r2}
  - {new: 'byte[54512]', as: r3}
  - {new: 'byte[50408]', as: r8}
  - {new: 'byte[19712]', as: r5}
  - {new: 'ref[28402]'}
  - {new: 'ref[3344]', as: r7}
  - {new: 'byte[200]', as: k78}
  - {new: 'ref[50]', as: k21}
  - {new: 'byte[200]', as: k40}
  - {new: 'byte[200]', as: r6}
  - {new: 'byte[367464]'}
  - {new: 'ref[50]', as: r11}
  - {new: 'byte[346392]'}
  - {new: 'ref[8930]', as: r9}
  - {new: 'byte[9000]', as: r1}
  - {new: 'byte[200]', as: r6}
  - {new: 'byte[200]', as: r10}
  - {set: 'r2[1733]', to: k5}
  - {new: 'byte[56136]', as: r3}
  - {new: 'byte[200]', as: r7}
  - {new: 'ref[18746]', as: r9}
  - {new: 'byte[198528]'}
  - expect:
      eden: {used: 198544, capacity: 1441792}
      from: {used: 385272, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 3200512, capacity: 7815168}
      collections: {young: 45, full: 3}
      tenuring_threshold: 2
      objects: {r2: {space: from, age: 1}, k74: {space: old}, r0: {space: old}, k45: {space: old}, k112: {space: old}}
  - {new: 'byte[45272]', as: r4}
  - {new: 'byte[200]', as: r7}
  - {set: 'k48[5537]', to: k6}
  - {new: 'byte[33872]', as: r5}
  - {drop: r1}
  - {drop: k19}
  - {new: 'byte[200]', as: r5}
  - {new: 'byte[200]', as: r7}
  - {new: 'ref[10278]', as: k96}
  - {new: 'byte[66936]', as: r4}
  - {new: 'byte[26952]', as: k61}
  - {new: 'byte[137568]'}
  - {new: 'byte[200]', as: k79}
  - {new: 'byte[365360]'}
  - {new: 'byte[200]', as: k3}
  - {drop: r5}
  - {new: 'byte[80080]', as: r2}
  - {new: 'byte[34296]', as: r6}
  - {new: 'byte[200]', as: r5}
  - {new: 'byte[200]', as: r10}
  - {new: 'byte[81744]', as: r9}
  - {new: 'ref[8562]', as: r9}
  - {new: 'byte[200]', as: r6}
  - {drop: r7}
  - {new: 'byte[59760]', as: k85}
  - {drop: r6}
  - {new: 'byte[200]', as: r5}
  - {new: 'byte[200]', as: k97}
  - {new: 'byte[200]', as: r2}
  - {new: 'byte[290192]'}
  - expect:
      eden: {used: 290208, capacity: 1441792}
      from: {used: 339760, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 3285616, capacity: 7815168}
      collections: {young: 46, full: 3}
      tenuring_threshold: 2
      objects: {r9: {space: from, age: 1}, k23: {space: old}, k83: {space: old}, k61: {space: from, age: 1}, k48: {space: old}}
  - {new: 'ref[18086]', as: r9}
  - {new: 'byte[200]', as: r11}
  - {new: 'byte[200]', as: k51}
  - {new: 'byte[200]', as: k112}
  - {drop: r5}
  - {new: 'byte[275120]'}
  - {new: 'byte[200]', as: r0}
  - {new: 'byte[200]', as: k96}
  - {new: 'byte[24992]', as: r7}
  - {new: 'byte[334680]'}
  - {new: 'byte[200]', as: r0}
  - {new: 'byte[200]', as: r9}
  - {drop: r9}
  - {new: 'ref[16350]', as: r7}
  - {new: 'byte[200]', as: r0}
  - {new: 'ref[11688]', as: r2}
  - {new: 'byte[200]', as: r9}
  - {new: 'byte[25432]', as: r8}
  - {new: 'byte[200]', as: r3}
  - {new: 'byte[200]', as: r2}
  - {new: 'ref[18736]', as: r1}
  - {new: 'byte[56184]', as: r5}
  - {new: 'byte[282616]'}
  - expect:
      eden: {used: 282632, capacity: 1441792}
      from: {used: 379816, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 3288176, capacity: 7815168}
      collections: {young: 47, full: 3}
      tenuring_threshold: 2
      objects: {k48: {space: old}, k13: {space: old}, k96: {space: from, age: 1}, k5: {space: old}, k65: {space: old}}
  - {new: 'byte[200]', as: r2}
  - {new: 'ref[18708]', as: r4}
  - {new: 'byte[200]', as: r4}
  - {new: 'byte[200]', as: r10}
  - {new: 'ref[50]', as: r2}
  - {new: 'byte[14464]', as: r10}
  - {new: 'ref[17880]', as: r6}
  - {new: 'byte[200]', as: r3}
  - {new: 'byte[12720]', as: r2}
  - {new: 'byte[294336]'}
  - {new: 'ref[50]', as: r9}
  - {new: 'byte[90584]'}
  - {new: 'ref[10508]', as: r0}
  - {drop: r5}
  - {new: 'byte[200]', as: r12}
  - {new: 'ref[12520]', as: r0}
  - {new: 'byte[253696]'}
  - {new: 'byte[73520]', as: r6}
  - {new: 'ref[24784]'}
  - {new: 'byte[143960]'}
  - expect:
      eden: {used: 143976, capacity: 1441792}
      from: {used: 320768, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 3377480, capacity: 7815168}
      collections: {young: 48, full: 3}
      tenuring_threshold: 2
      objects: {k70: {space: old}, k105: {space: old}, k77: {space: old}, k90: {space: old}, r10: {space: from, age: 1}}
  - {new: 'ref[50]', as: r12}
  - {new: 'byte[65200]', as: r6}
  - {new: 'ref[50]', as: r2}
  - {new: 'byte[200]', as: r4}
  - {new: 'byte[200]', as: r10}
  - {new: 'byte[688]'}
  - {new: 'ref[50]', as: r5}
  - {set: 'r1[9427]', to: k46}
  - {set: 'r12[48]', to: k111}
  - {new: 'byte[200]', as: r5}
  - {new: 'byte[200]', as: r7}
  - {new: 'byte[79520]', as: r2}
  - {new: 'byte[200]', as: r8}
  - {drop: r2}
  - {new: 'byte[200]', as: r6}
  - {new: 'byte[200]', as: r9}
  - {drop: r9}
  - {new: 'byte[48224]', as: r2}
  - {new: 'byte[200]', as: r2}
  - {new: 'byte[200]', as: r7}
  - {new: 'ref[1274]', as: r8}
  - {new: 'byte[200]', as: k72}
  - {new: 'byte[33632]', as: k104}
  - {new: 'byte[77416]', as: k6}
  - {drop: r2}
  - {new: 'byte[200]', as: k55}
  - {drop: r11}
  - {new: 'ref[13024]'}
  - {new: 'byte[76656]', as: r1}
  - {drop: r0}
  - {new: 'byte[14528]', as: k81}
  - {new: 'byte[200]', as: r11}
  - {new: 'byte[45936]', as: r1}
  - {new: 'byte[200]', as: r2}
  - {new: 'ref[5724]', as: r12}
  - {drop: r6}
  - {new: 'ref[4760]', as: r4}
  - {new: 'ref[19450]', as: r9}
  - {new: 'byte[27904]', as: r1}
  - {new: 'ref[16342]', as: r5}
  - {new: 'byte[21416]', as: r4}
  - {new: 'byte[13104]', as: k112}
  - {drop: r7}
  - {drop: r4}
  - {new: 'byte[200]', as: r8}
  - {new: 'byte[21440]', as: r5}
  - {new: 'ref[3644]'}
  - {new: 'byte[200]', as: r12}
  - {new: 'ref[9154]', as: r12}
  - {new: 'byte[201192]'}
  - {new: 'byte[200]', as: r6}
  - {new: 'byte[200]', as: r0}
  - {new: 'ref[50]', as: r5}
  - {new: 'ref[50]', as: r5}
  - {new: 'byte[200]', as: r0}
  - {new: 'byte[45768]', as: k76}
  - {new: 'byte[31312]', as: r0}
  - {drop: r3}
  - {new: 'byte[46376]', as: r10}
  - {new: 'byte[269168]'}
  - expect:
      eden: {used: 269184, capacity: 1441792}
      from: {used: 408712, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 3380040, capacity: 7815168}
      collections: {young: 49, full: 3}
      tenuring_threshold: 2
      objects: {k112: {space: from, age: 1}, k111: {space: old}, k38: {space: old}, r5: {space: from, age: 1}, k52: {space: old}}
  - {new: 'ref[5958]', as: r0}
  - {new: 'ref[50]', as: k36}
  - {new: 'byte[200]', as: r11}
  - {new: 'byte[64264]', as: r4}
  - {new: 'byte[64288]'}
  - {new: 'byte[54624]', as: r7}
  - {new: 'byte[142016]'}
  - {new: 'ref[7602]', as: r8}
  - {new: 'ref[50]', as: r1}
  - {new: 'byte[62208]', as: k71}
  - {new: 'byte[49584]', as: k11}
  - {new: 'ref[8526]', as: r10}
  - {new: 'byte[200]', as: r9}
  - {new: 'byte[73864]', as: r10}
  - {set: 'r5[43]', to: k23}
  - {new: 'byte[27896]', as: k102}
  - {drop: r11}
  - {new: 'byte[200]', as: k96}
  - {new: 'byte[200]', as: r8}
  - {new: 'byte[200]', as: r3}
  - {new: 'byte[200]', as: r8}
  - {new: 'ref[7196]', as: r9}
  - {new: 'byte[26328]', as: r11}
  - {new: 'byte[381768]'}
  - {new: 'ref[50]', as: r6}
  - {new: 'byte[40280]'}
  - {new: 'ref[6332]', as: k37}
  - {set: 'r12[6505]', to: k105}
  - {new: 'ref[13842]', as: r1}
  - expect:
      eden: {used: 55384, capacity: 1441792}
      from: {used: 662128, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 3380040, capacity: 7815168}
      collections: {young: 50, full: 3}
      tenuring_threshold: 2
      objects: {k27: {space: old}, r2: {space: from, age: 2}, k39: {space: old}, k21: {space: old}, k65: {space: old}, r1: {space: eden}}
  - {drop: r2}
  - {new: 'byte[200]', as: r12}
  - {new: 'byte[39560]', as: k61}
  - {set: 'r5[38]', to: k45}
  - {new: 'byte[200]', as: k76}
  - {new: 'byte[179320]'}
  - {new: 'ref[50]', as: r7}
  - {new: 'byte[317168]'}
  - {new: 'byte[76032]', as: r9}
  - {new: 'byte[69344]', as: r1}
  - {new: 'byte[331984]'}
  - {new: 'byte[200]', as: k14}
  - {new: 'ref[5562]', as: r8}
  - {drop: r10}
  - {new: 'byte[200]', as: k78}
  - {new: 'byte[53600]', as: r9}
  - {drop: r1}
  - {new: 'byte[200]', as: r0}
  - {new: 'byte[61776]', as: r11}
  - {new: 'byte[200]', as: r4}
  - {new: 'byte[200]', as: r4}
  - {drop: r4}
  - {new: 'byte[255144]'}
  - expect:
      eden: {used: 255160, capacity: 1441792}
      from: {used: 346424, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 3521344, capacity: 7815168}
      collections: {young: 51, full: 3}
      tenuring_threshold: 2
      objects: {r0: {space: from, age: 1}, k21: {space: old}, k27: {space: old}, k112: {space: old}, k6: {space: old}}
  - {new: 'byte[75464]', as: r1}
  - {new: 'byte[65696]', as: r2}
  - {new: 'byte[21704]', as: r1}
  - {new: 'ref[50]', as: r10}
  - {new: 'ref[15628]', as: r8}
  - {set: 'r6[24]', to: k92}
  - {new: 'byte[200]', as: r8}
  - {new: 'byte[270200]'}
  - {drop: r8}
  - {new: 'byte[200]', as: r1}
  - {new: 'byte[17408]', as: r4}
  - {new: 'ref[14342]', as: r4}
  - {new: 'byte[36064]', as: r11}
  - {new: 'byte[39120]', as: r0}
  - {new: 'ref[11640]', as: r2}
  - {new: 'byte[200]', as: r11}
  - {new: 'ref[8106]', as: r11}
  - {new: 'ref[50]', as: r2}
  - {new: 'ref[50]', as: r12}
  - {new: 'byte[58640]', as: k20}
  - {set: 'r4[6901]', to: k94}
  - {new: 'ref[19518]', as: r9}
  - {new: 'byte[200]', as: r5}
  - {new: 'ref[50]', as: r6}
  - {new: 'byte[22680]', as: r11}
  - {new: 'byte[200]', as: r3}
  - {new: 'byte[35712]'}
  - {new: 'byte[26432]', as: r12}
  - {new: 'byte[72472]', as: k13}
  - {new: 'byte[320480]'}
  - expect:
      eden: {used: 320496, capacity: 1441792}
      from: {used: 398568, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 3688984, capacity: 7815168}
      collections: {young: 52, full: 3}
      tenuring_threshold: 2
      objects: {k9: {space: old}, k95: {space: old}, k17: {space: old}, k49: {space: old}, k45: {space: old}}
  - {new: 'byte[200]', as: r1}
  - {new: 'byte[45336]', as: r9}
  - {drop: r0}
  - {set: 'r2[8]', to: k23}
  - {new: 'byte[55992]', as: r3}
  - {new: 'ref[50]', as: r9}
  - {set: 'r7[1]', to: k5}
  - {new: 'byte[139704]'}
  - {new: 'byte[200]', as: k29}
  - {new: 'byte[27168]', as: r10}
  - {new: 'byte[10736]', as: k14}
  - {new: 'byte[200]', as: r6}
  - {new: 'byte[200]', as: k111}
  - {new: 'byte[200]', as: r3}
  - {new: 'byte[77656]', as: r7}
  - {set: 'r9[26]', to: k22}
  - {new: 'ref[50]', as: r1}
  - {new: 'byte[65688]', as: r1}
  - {new: 'byte[16408]', as: r10}
  - {new: 'byte[200]', as: r7}
  - {set: 'r2[3]', to: k112}
  - {new: 'ref[20426]', as: r0}
  - {new: 'byte[267536]'}
  - {new: 'byte[29088]', as: r8}
  - {new: 'byte[71984]', as: r12}
  - {new: 'byte[53848]', as: r0}
  - {new: 'ref[50]', as: k25}
  - {new: 'byte[83640]'}
  - {new: 'byte[35296]', as: r11}
  - {new: 'byte[35216]'}
  - {new: 'byte[200]', as: k55}
  - {new: 'byte[67832]', as: r9}
  - expect:
      eden: {used: 67848, capacity: 1441792}
      from: {used: 475784, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 3731120, capacity: 7815168}
      collections: {young: 53, full: 3}
      tenuring_threshold: 2
      objects: {k68: {space: old}, k83: {space: old}, k96: {space: old}, k52: {space: old}, k26: {space: old}, r9: {space: eden}}
  - {gc: full}
  - expect:
      eden: {used: 0, capacity: 1441792}
      from: {used: 0, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 3346320, capacity: 9564160}
      collections: {young: 53, full: 4}
      tenuring_threshold: 2
      objects: {k78: {space: old}, k65: {space: old}, k13: {space: old}, k97: {space: old}, k32: {space: old}}
  - {new: 'byte[200]', as: r1}
  - {drop: r10}
  - {new: 'byte[167920]'}
  - {new: 'ref[6054]', as: r7}
  - {new: 'ref[16472]', as: r5}
  - {new: 'byte[200]', as: r2}
  - {drop: r0}
  - {new: 'byte[200]', as: r4}
  - {new: 'ref[13724]', as: r6}
  - {new: 'ref[7466]', as: r10}
  - {new: 'byte[22664]'}
  - {new: 'byte[328672]'}
  - {new: 'byte[200]', as: r12}
  - {new: 'byte[18464]', as: r6}
  - {new: 'byte[200]', as: r10}
  - {new: 'ref[4562]', as: k104}
  - {new: 'byte[44232]', as: r10}
  - {new: 'byte[77928]', as: r11}
  - {new: 'byte[200]', as: r5}
  - {new: 'byte[35120]', as: r3}
  - {new: 'ref[50]', as: k72}
  - {new: 'byte[200]', as: k38}
  - {new: 'byte[48256]', as: r10}
  - {drop: r8}
  - {new: 'byte[200]', as: r3}
  - {new: 'byte[200]', as: r3}
  - {new: 'byte[200]', as: r10}
  - {new: 'byte[141424]'}
  - {new: 'ref[12612]', as: r11}
  - {drop: r12}
  - {new: 'byte[200]', as: r1}
  - {new: 'byte[58776]', as: r12}
  - {new: 'ref[50]', as: r11}
  - {drop: r6}
  - {new: 'ref[50]', as: r12}
  - {new: 'ref[50]', as: r1}
  - {new: 'byte[246024]'}
  - {new: 'byte[65720]', as: k51}
  - expect:
      eden: {used: 65736, capacity: 1441792}
      from: {used: 46592, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 3346320, capacity: 9564160}
      collections: {young: 54, full: 4}
      tenuring_threshold: 2
      objects: {r10: {space: from, age: 1}, k32: {space: old}, k67: {space: old}, k25: {space: old}, k76: {space: old}, k51: {space: eden}}
  - {new: 'byte[54168]', as: k32}
  - {new: 'byte[64768]', as: r4}
  - {new: 'ref[50]', as: r10}
  - {new: 'ref[50]', as: r9}
  - {new: 'byte[200]', as: r0}
  - {set: 'r11[9]', to: k30}
  - {new: 'byte[295784]'}
  - {new: 'byte[200]', as: r7}
  - {new: 'byte[9600]', as: r7}
  - {new: 'byte[17984]'}
  - {new: 'byte[177016]'}
  - {new: 'byte[200]', as: r5}
  - {new: 'byte[152920]'}
  - {new: 'byte[200]', as: k43}
  - {new: 'byte[293992]'}
  - {new: 'byte[76392]', as: r7}
  - {new: 'byte[200]', as: r0}
  - {new: 'byte[200]', as: r8}
  - {new: 'byte[65488]', as: r0}
  - {new: 'byte[200]', as: r12}
  - {new: 'byte[15696]', as: r6}
  - {new: 'byte[78584]', as: r3}
  - {new: 'byte[81032]', as: k16}
  - expect:
      eden: {used: 81048, capacity: 1441792}
      from: {used: 443288, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 3346320, capacity: 9564160}
      collections: {young: 55, full: 4}
      tenuring_threshold: 2
      objects: {k86: {space: old}, k39: {space: old}, k52: {space: old}, k95: {space: old}, r3: {space: from, age: 1}, k16: {space: eden}}
  - {new: 'ref[7758]', as: r3}
  - {drop: r0}
  - {new: 'ref[50]', as: r8}
  - {new: 'byte[200]', as: r12}
  - {new: 'byte[200]', as: r8}
  - {new: 'byte[200]', as: r10}
  - {new: 'byte[74288]', as: r8}
  - {new: 'ref[50]', as: r10}
  - {new: 'byte[118152]'}
  - {new: 'byte[200]', as: r6}
  - {new: 'ref[2186]', as: r10}
  - {new: 'ref[19204]', as: r0}
  - {drop: r7}
  - {set: 'r9[45]', to: k63}
  - {new: 'ref[50]', as: r8}
  - {drop: r5}
  - {new: 'byte[80432]', as: r7}
  - {new: 'byte[200]', as: r1}
  - {new: 'byte[30680]', as: k4}
  - {new: 'byte[80736]', as: r12}
  - {set: 'r10[1585]', to: r6}
  - {new: 'byte[240312]'}
  - {new: 'byte[200]', as: r3}
  - {new: 'byte[11424]', as: r5}
  - {new: 'byte[42864]', as: r1}
  - {new: 'ref[50]', as: r8}
  - {new: 'byte[305640]'}
  - {drop: k14}
  - {new: 'byte[18552]', as: r3}
  - {drop: r12}
  - {new: 'byte[143112]'}
  - {new: 'byte[56608]', as: r11}
  - {new: 'byte[23592]', as: r0}
  - {new: 'byte[55456]', as: r12}
  - expect:
      eden: {used: 55472, capacity: 1441792}
      from: {used: 542872, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 3367144, capacity: 9564160}
      collections: {young: 56, full: 4}
      tenuring_threshold: 2
      objects: {k29: {space: old}, r8: {space: from, age: 1}, k40: {space: old}, k110: {space: old}, k49: {space: old}, r12: {space: eden}}
  - {new: 'byte[46816]', as: k7}
  - {drop: r2}
  - {drop: r11}
  - {new: 'ref[50]', as: r1}
  - {new: 'byte[8296]', as: r2}
  - {new: 'byte[213600]'}
  - {new: 'byte[200]', as: r10}
  - {new: 'byte[74904]', as: r3}
  - {new: 'byte[200]', as: r8}
  - {new: 'byte[200]', as: k112}
  - {new: 'byte[200]', as: k12}
  - {new: 'byte[361976]'}
  - {new: 'byte[16472]', as: r10}
  - {new: 'byte[8480]', as: k7}
  - {new: 'ref[10052]', as: k69}
  - {new: 'byte[200]', as: k13}
  - {new: 'byte[25168]', as: k102}
  - {new: 'byte[23152]', as: r10}
  - {new: 'byte[345608]'}
  - {drop: r6}
  - {new: 'byte[200]', as: r9}
  - {new: 'byte[18768]', as: r5}
  - {drop: r12}
  - {new: 'ref[50]', as: r6}
  - {new: 'byte[68624]', as: r6}
  - {new: 'ref[50]', as: r10}
  - {new: 'ref[4466]', as: r7}
  - {drop: r8}
  - {new: 'byte[200]', as: r3}
  - {new: 'byte[200]', as: r10}
  - {new: 'byte[383160]'}
  - expect:
      eden: {used: 383176, capacity: 1441792}
      from: {used: 326968, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 3554408, capacity: 9564160}
      collections: {young: 57, full: 4}
      tenuring_threshold: 2
      objects: {k100: {space: old}, k50: {space: old}, k52: {space: old}, k74: {space: old}, r3: {space: from, age: 1}}
  - {new: 'byte[200]', as: r5}
  - {new: 'byte[200]', as: r9}
  - {new: 'byte[22104]', as: r9}
  - {new: 'byte[95600]'}
  - {new: 'byte[21728]', as: r3}
  - {new: 'ref[2126]', as: r0}
  - {new: 'byte[363208]'}
  - {new: 'ref[50]', as: r12}
  - {new: 'byte[23992]', as: r8}
  - {new: 'ref[11970]', as: k17}
  - {new: 'byte[200]', as: r8}
  - {new: 'ref[50]', as: r3}
  - {new: 'byte[200]', as: k1}
  - {new: 'ref[50]', as: r8}
  - {new: 'byte[208776]'}
  - {new: 'byte[65152]', as: r2}
  - {new: 'byte[200]', as: r0}
  - {new: 'ref[8048]', as: r10}
  - {new: 'byte[200]', as: r0}
  - {drop: r9}
  - {drop: r4}
  - {new: 'byte[40200]', as: r4}
  - {new: 'byte[169632]'}
  - expect:
      eden: {used: 169648, capacity: 1441792}
      from: {used: 350008, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 3666152, capacity: 9564160}
      collections: {young: 58, full: 4}
      tenuring_threshold: 2
      objects: {k9: {space: old}, k29: {space: old}, k17: {space: from, age: 1}, k27: {space: old}, r2: {space: from, age: 1}}
  - {new: 'byte[200]', as: r10}
  - {set: 'r8[11]', to: k66}
  - {new: 'byte[32592]', as: r7}
  - {new: 'byte[38088]', as: r2}
  - {new: 'byte[200]', as: r3}
  - {new: 'byte[200]', as: k112}
  - {new: 'ref[15562]', as: r11}
  - {new: 'byte[200]', as: k66}
  - {new: 'byte[200]', as: r8}
  - {new: 'byte[200]', as: r12}
  - {new: 'ref[14996]', as: r7}
  - {new: 'ref[14908]', as: r1}
  - {drop: r4}
  - {drop: r6}
  - {new: 'byte[25304]', as: r3}
  - {new: 'byte[69216]', as: r12}
  - {gc: full}
  - expect:
      eden: {used: 0, capacity: 1441792}
      from: {used: 0, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 3346008, capacity: 9564160}
      collections: {young: 58, full: 5}
      tenuring_threshold: 2
      objects: {k17: {space: old}, r11: {space: old}, k42: {space: old}, k83: {space: old}, r12: {space: old}}
  - {new: 'byte[19848]'}
  - {new: 'ref[8062]', as: r6}
  - {new: 'byte[200]', as: r5}
  - {new: 'byte[35856]', as: k44}
  - {new: 'byte[20960]', as: r10}
  - {new: 'ref[50]', as: r0}
  - {new: 'byte[200]', as: r2}
  - {new: 'byte[24976]', as: r10}
  - {new: 'byte[323456]'}
  - {new: 'byte[200]', as: r6}
  - {new: 'byte[200]', as: r3}
  - {new: 'ref[2948]'}
  - {new: 'byte[200]', as: r11}
  - {new: 'byte[200]', as: r7}
  - {new: 'byte[56952]', as: r9}
  - {new: 'byte[59760]', as: r1}
  - {new: 'byte[200]', as: r3}
  - {new: 'byte[84656]'}
  - {new: 'byte[11384]', as: r9}
  - {new: 'byte[73104]', as: r8}
  - {drop: r6}
  - {new: 'byte[200]', as: r1}
  - {new: 'byte[27640]', as: r7}
  - {new: 'byte[36432]', as: r6}
  - {new: 'byte[273104]'}
  - {drop: r3}
  - {new: 'byte[283592]'}
  - {new: 'ref[12022]', as: r6}
  - {new: 'byte[58568]', as: r5}
  - expect:
      eden: {used: 58584, capacity: 1441792}
      from: {used: 225240, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 3346008, capacity: 9564160}
      collections: {young: 59, full: 5}
      tenuring_threshold: 2
      objects: {k10: {space: old}, k65: {space: old}, k78: {space: old}, k6: {space: old}, k73: {space: old}, r5: {space: eden}}
  - {new: 'byte[1792]'}
  - {new: 'byte[4264]', as: k65}
  - {new: 'ref[19444]', as: r10}
  - {new: 'byte[200]', as: r1}
  - {set: 'r6[9487]', to: k22}
  - {new: 'byte[183144]'}
  - {new: 'byte[266184]'}
  - {new: 'byte[200]', as: r9}
  - {new: 'byte[27528]', as: r12}
  - {drop: r9}
  - {new: 'byte[200]', as: r10}
  - {new: 'byte[57944]', as: k103}
  - {new: 'byte[26432]', as: r9}
  - {new: 'byte[17304]', as: r5}
  - {new: 'byte[73824]', as: k1}
  - {new: 'byte[200]', as: r4}
  - {drop: r9}
  - {new: 'ref[7964]', as: r11}
  - {new: 'byte[338320]'}
  - {drop: k3}
  - {new: 'byte[308136]'}
  - expect:
      eden: {used: 308152, capacity: 1441792}
      from: {used: 401664, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 3346008, capacity: 9564160}
      collections: {young: 60, full: 5}
      tenuring_threshold: 2
      objects: {k1: {space: from, age: 1}, r2: {space: from, age: 2}, k0: {space: old}, k57: {space: old}, r8: {space: from, age: 2}}
  - {set: 'k36[23]', to: k50}
  - {new: 'byte[200]', as: r5}
  - {new: 'byte[49344]', as: k99}
  - {new: 'ref[5462]', as: r11}
  - {new: 'byte[200]', as: r5}
  - {new: 'byte[44096]', as: k10}
  - {new: 'byte[47264]', as: r5}
  - {new: 'byte[58960]', as: k54}
  - {new: 'byte[200]', as: r10}
  - {new: 'byte[25000]', as: k40}
  - {gc: full}
  - expect:
      eden: {used: 0, capacity: 1441792}
      from: {used: 0, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 3583208, capacity: 10240000}
      collections: {young: 60, full: 6}
      tenuring_threshold: 2
      objects: {k85: {space: old}, k12: {space: old}, k38: {space: old}, k104: {space: old}, r4: {space: old}}
  - {new: 'ref[50]', as: r4}
  - {new: 'byte[29224]', as: r5}
  - {new: 'byte[58576]', as: r8}
  - {drop: r12}
  - {new: 'byte[80312]', as: r6}
  - {new: 'ref[50]', as: r1}
  - {new: 'byte[200]', as: k20}
  - {drop: r6}
  - {new: 'ref[13228]'}
  - {new: 'byte[68256]', as: r2}
  - {new: 'ref[7050]', as: r7}
  - {new: 'byte[386976]'}
  - {new: 'byte[9840]'}
  - {new: 'ref[15346]'}
  - {new: 'byte[331224]'}
  - {new: 'byte[200]', as: r7}
  - {new: 'ref[2958]', as: r3}
  - {new: 'ref[50]', as: r7}
  - {set: 'r7[40]', to: k20}
  - {drop: r8}
  - {new: 'byte[131136]'}
  - {new: 'byte[57744]'}
  - {new: 'byte[227432]'}
  - expect:
      eden: {used: 227448, capacity: 1441792}
      from: {used: 113456, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 3583208, capacity: 10240000}
      collections: {young: 61, full: 6}
      tenuring_threshold: 2
      objects: {k25: {space: old}, k77: {space: old}, k85: {space: old}, k21: {space: old}, r5: {space: from, age: 1}}
  - {new: 'byte[39248]', as: r6}
  - {new: 'ref[50]', as: r2}
  - {drop: r10}
  - {new: 'byte[65896]', as: r6}
  - {new: 'byte[200]', as: r3}
  - {set: 'r11[571]', to: k79}
  - {set: 'r2[4]', to: k40}
  - {set: 'r2[43]', to: k68}
  - {new: 'byte[200]', as: r10}
  - {new: 'byte[19696]', as: r0}
  - {set: 'r11[548]', to: k55}
  - {new: 'byte[32144]'}
  - {new: 'ref[50]', as: r6}
  - {new: 'byte[29752]', as: r8}
  - {new: 'byte[200]', as: r11}
  - {new: 'ref[20282]', as: r12}
  - {set: 'r7[21]', to: k9}
  - {new: 'ref[14240]'}
  - {new: 'byte[6872]', as: r2}
  - {new: 'byte[200]', as: r12}
  - {new: 'ref[50]', as: r11}
  - {new: 'byte[200]', as: r10}
  - {new: 'byte[200]', as: r10}
  - {new: 'byte[60152]', as: r7}
  - {new: 'byte[200]', as: r1}
  - {new: 'byte[200]', as: k31}
  - {new: 'byte[200]', as: r2}
  - {new: 'byte[200]', as: r10}
  - {new: 'byte[37312]', as: r5}
  - {new: 'ref[50]', as: r9}
  - {new: 'byte[214128]'}
  - {new: 'byte[200]', as: k51}
  - {new: 'ref[50]', as: r4}
  - {new: 'byte[44624]', as: r3}
  - {new: 'byte[61528]', as: k110}
  - {new: 'ref[19500]'}
  - {drop: r3}
  - {drop: k81}
  - {new: 'byte[17896]', as: r0}
  - {new: 'byte[68848]', as: k98}
  - {new: 'byte[35832]', as: k37}
  - {new: 'ref[50]', as: r7}
  - {new: 'ref[7632]', as: r4}
  - {new: 'ref[18318]', as: k108}
  - {new: 'ref[19706]', as: r8}
  - {set: 'r6[20]', to: k22}
  - {new: 'byte[47096]', as: r12}
  - {new: 'ref[50]', as: r11}
  - {drop: r0}
  - {new: 'byte[200]', as: r1}
  - {new: 'byte[31416]'}
  - expect:
      eden: {used: 31432, capacity: 1441792}
      from: {used: 437464, capacity: 1376256}
      to: {used: 0, capacity: 1376256}
      old: {used: 3583208, capacity: 10240000}
      collections: {young: 62, full: 6}
      tenuring_threshold: 2
      objects: {k45: {space: old}, k29: {space: old}, k61: {space: old}, r2: {space: from, age: 1}, r8: {space: from, age: 1}}
