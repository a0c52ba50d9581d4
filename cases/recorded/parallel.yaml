name: parallel-7
about: Recorded from a real JVM.
profiles: [jdk8]
host: {memory: 16g}
flags: -Xms8m -Xmx8m -Xmn4m -XX:+UseParallelGC -XX:-UseAdaptiveSizePolicy -XX:HeapMaximumCompactionInterval=0 -XX:ParallelGCThreads=1 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0 -XX:SurvivorRatio=2 -XX:MaxTenuringThreshold=15 -XX:TargetSurvivorRatio=25 -XX:-ScavengeBeforeFullGC -XX:MinHeapFreeRatio=65
resident: 1048576
classes:
  Node: {fields: {left: ref, right: ref, value: long}}
steps:
  - expect:
      eden: {used: 0, capacity: 2097152}
      from: {used: 0, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collector: parallel
  - {new: 'byte[16376]', as: k0}
  - {new: 'byte[16376]', as: k10}
  - {new: 'byte[56624]', as: r6}
  - {new: 'byte[65576]', as: k8}
  - {new: 'ref[4094]', as: r7}
  - {new: 'byte[73152]', as: r2}
  - {new: 'byte[66008]', as: r8}
  - {new: 'byte[16376]', as: k16}
  - {new: 'ref[4094]', as: r1}
  - {drop: k16}
  - {new: 'byte[16376]', as: k26}
  - {new: 'byte[16376]', as: r2}
  - {new: 'ref[4094]', as: r0}
  - {new: 'ref[12250]', as: r6}
  - {new: 'byte[16376]', as: r1}
  - {new: 'byte[369800]'}
  - {new: 'ref[13372]', as: r1}
  - {new: 'byte[255280]'}
  - {new: 'byte[16376]', as: k10}
  - {new: 'byte[47936]', as: k3}
  - {new: 'byte[327104]'}
  - {new: 'ref[19806]'}
  - {new: 'ref[4094]', as: k23}
  - {new: 'byte[62504]', as: k16}
  - {new: 'ref[15296]', as: r3}
  - {new: 'byte[38904]', as: r8}
  - {new: 'byte[51736]', as: r1}
  - {new: 'byte[16376]', as: r6}
  - {new: 'byte[242920]'}
  - expect:
      eden: {used: 242936, capacity: 2097152}
      from: {used: 459072, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 1, full: 0}
      tenuring_threshold: 15
      objects: {r2: {space: from, age: 1}, k3: {space: from, age: 1}, k8: {space: from, age: 1}, r0: {space: from, age: 1}, k16: {space: from, age: 1}}
  - {new: 'byte[42208]'}
  - {new: 'byte[34376]', as: r3}
  - {new: 'byte[16376]', as: r4}
  - {new: 'ref[19334]', as: r6}
  - {new: 'byte[78576]', as: k13}
  - {new: 'byte[218504]'}
  - {set: 'r0[3989]', to: r7}
  - {new: 'byte[54344]', as: k21}
  - {new: 'ref[4094]', as: r6}
  - {drop: r3}
  - {new: 'ref[15834]', as: r9}
  - {new: 'byte[16376]', as: r2}
  - {new: 'byte[373952]'}
  - {new: 'byte[211136]'}
  - {new: 'byte[340824]'}
  - {new: 'byte[80560]', as: k12}
  - {new: 'byte[45832]', as: r6}
  - {new: 'byte[16376]', as: r9}
  - {new: 'byte[16376]', as: r1}
  - {new: 'byte[65712]', as: r5}
  - {new: 'byte[16376]', as: r6}
  - {drop: r2}
  - {new: 'ref[4094]', as: r0}
  - {new: 'byte[68048]', as: r2}
  - expect:
      eden: {used: 68064, capacity: 2097152}
      from: {used: 658160, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 2, full: 0}
      tenuring_threshold: 15
      objects: {k26: {space: from, age: 2}, r5: {space: from, age: 1}, r9: {space: from, age: 1}, k3: {space: from, age: 2}, k0: {space: from, age: 2}, r2: {space: eden}}
  - {drop: k26}
  - {new: 'byte[175480]'}
  - {new: 'byte[62976]', as: k14}
  - {new: 'byte[16376]', as: r4}
  - {new: 'ref[30562]'}
  - {new: 'byte[16376]', as: r5}
  - {drop: r4}
  - {new: 'ref[4094]', as: r1}
  - {set: 'r1[1289]', to: r8}
  - {drop: k0}
  - {new: 'byte[80752]', as: k2}
  - {new: 'byte[68224]', as: k26}
  - {new: 'byte[16376]', as: r7}
  - {new: 'byte[16376]', as: r1}
  - {new: 'ref[4094]', as: r9}
  - {new: 'byte[40384]', as: k10}
  - {new: 'byte[16376]', as: r0}
  - {new: 'byte[68056]', as: r1}
  - {new: 'ref[4094]', as: r2}
  - {drop: k21}
  - {new: 'byte[16376]', as: k12}
  - {new: 'byte[38784]', as: k13}
  - {new: 'ref[4094]', as: r7}
  - {new: 'byte[16376]', as: r0}
  - {new: 'ref[4094]', as: r2}
  - {new: 'byte[73808]', as: k1}
  - {drop: r8}
  - {new: 'ref[10670]', as: r2}
  - {new: 'byte[16376]', as: k13}
  - {new: 'byte[146720]'}
  - {new: 'byte[34760]', as: r8}
  - {new: 'ref[18436]', as: r0}
  - {new: 'byte[163856]'}
  - {new: 'ref[4094]', as: k3}
  - {new: 'byte[43080]', as: r4}
  - {new: 'ref[4094]', as: r9}
  - {new: 'byte[33792]', as: r4}
  - {new: 'ref[11484]', as: r8}
  - {new: 'ref[14462]', as: r7}
  - {new: 'ref[17582]', as: r3}
  - {new: 'byte[16376]', as: r7}
  - {new: 'byte[16376]', as: r4}
  - {new: 'byte[61632]', as: k23}
  - {new: 'byte[85080]'}
  - {new: 'byte[16376]', as: k18}
  - {new: 'byte[106384]'}
  - {set: 'r9[2146]', to: r5}
  - {new: 'byte[16376]', as: r8}
  - {new: 'ref[4094]', as: r7}
  - {drop: r5}
  - {drop: k1}
  - {drop: k10}
  - {new: 'byte[38688]', as: k16}
  - expect:
      eden: {used: 38704, capacity: 2097152}
      from: {used: 820552, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 3, full: 0}
      tenuring_threshold: 15
      objects: {k18: {space: from, age: 1}, r9: {space: from, age: 1}, k23: {space: from, age: 1}, r0: {space: from, age: 1}, k16: {space: eden}}
  - {new: 'byte[39448]', as: r4}
  - {new: 'ref[4094]', as: k22}
  - {new: 'ref[9784]', as: r5}
  - {new: 'byte[267032]'}
  - {new: 'byte[16376]', as: k1}
  - {new: 'ref[4094]', as: k21}
  - {new: 'byte[79904]', as: r0}
  - {new: 'byte[69848]', as: r0}
  - {new: 'byte[37184]', as: r1}
  - {new: 'ref[12794]', as: r1}
  - {new: 'ref[4094]', as: r6}
  - {new: 'byte[229352]'}
  - {new: 'ref[4094]', as: r7}
  - {new: 'byte[70096]', as: k4}
  - {new: 'byte[16376]', as: k13}
  - {new: 'byte[16376]', as: r0}
  - {new: 'byte[62704]', as: r3}
  - {new: 'byte[43208]', as: r8}
  - {new: 'byte[391648]'}
  - {drop: r6}
  - {new: 'byte[38664]', as: r9}
  - {new: 'ref[17316]', as: r5}
  - {new: 'byte[79176]', as: r6}
  - {new: 'byte[52360]', as: r9}
  - {drop: r0}
  - {new: 'byte[16376]', as: k14}
  - {new: 'byte[54096]', as: r2}
  - {new: 'byte[16376]', as: r3}
  - {new: 'byte[16376]', as: k22}
  - {new: 'byte[70448]', as: k15}
  - {new: 'byte[80352]', as: r6}
  - {new: 'ref[4094]', as: k11}
  - {new: 'byte[16376]', as: r9}
  - {new: 'byte[16376]', as: r2}
  - {drop: r8}
  - {drop: k14}
  - {drop: k16}
  - {drop: r7}
  - {drop: k1}
  - {new: 'byte[64504]', as: r9}
  - expect:
      eden: {used: 64520, capacity: 2097152}
      from: {used: 821048, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 4, full: 0}
      tenuring_threshold: 15
      objects: {k2: {space: from, age: 2}, k18: {space: from, age: 2}, r2: {space: from, age: 1}, k13: {space: from, age: 1}, k23: {space: from, age: 2}, r9: {space: eden}}
  - {new: 'ref[16816]', as: r1}
  - {new: 'ref[4094]', as: r2}
  - {new: 'byte[16376]', as: r0}
  - {new: 'ref[10734]', as: r1}
  - {new: 'byte[65824]', as: k11}
  - {set: 'r2[537]', to: r3}
  - {drop: r3}
  - {new: 'byte[16376]', as: r0}
  - {new: 'byte[354848]'}
  - {new: 'ref[4094]', as: r4}
  - {new: 'byte[81664]'}
  - {new: 'byte[299680]'}
  - {new: 'byte[349864]'}
  - {new: 'byte[54656]', as: r0}
  - {new: 'ref[18950]', as: r8}
  - {new: 'ref[16240]'}
  - {new: 'byte[281600]'}
  - {new: 'byte[53312]', as: r6}
  - {new: 'ref[4094]', as: r4}
  - {new: 'byte[16376]', as: r2}
  - {new: 'ref[8728]', as: k0}
  - {drop: k22}
  - {drop: r9}
  - {drop: r5}
  - {new: 'byte[140704]'}
  - expect:
      eden: {used: 140720, capacity: 2097152}
      from: {used: 859104, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 5, full: 0}
      tenuring_threshold: 15
      objects: {r6: {space: from, age: 1}, k12: {space: from, age: 3}, k0: {space: from, age: 1}, k23: {space: from, age: 3}, r1: {space: from, age: 1}}
  - {new: 'byte[65632]', as: r1}
  - {new: 'ref[20224]', as: r5}
  - {new: 'byte[43408]', as: r3}
  - {new: 'byte[77272]', as: r1}
  - {new: 'ref[17142]', as: r0}
  - {new: 'byte[45896]', as: r3}
  - {new: 'byte[43128]', as: k8}
  - {new: 'byte[16376]', as: r0}
  - {new: 'ref[11208]', as: r0}
  - {new: 'byte[49152]', as: r4}
  - {new: 'byte[64264]', as: k12}
  - {new: 'byte[36328]', as: r2}
  - {drop: r0}
  - {new: 'byte[68056]', as: k21}
  - {new: 'ref[4094]', as: r1}
  - {new: 'byte[50800]', as: r0}
  - {new: 'byte[16376]', as: r6}
  - {new: 'byte[125616]'}
  - {new: 'byte[44288]', as: r3}
  - {new: 'ref[12802]', as: k6}
  - {new: 'byte[49096]', as: r9}
  - {new: 'byte[16376]', as: k12}
  - {new: 'ref[13308]', as: r8}
  - {new: 'byte[41936]', as: k15}
  - {drop: r9}
  - {new: 'ref[11246]', as: r1}
  - {new: 'ref[4094]', as: k14}
  - {new: 'byte[16376]', as: r2}
  - {new: 'byte[54088]', as: k8}
  - {new: 'byte[263360]'}
  - {new: 'byte[58840]'}
  - {new: 'byte[34352]', as: r6}
  - {new: 'ref[9512]', as: r3}
  - {set: 'r1[9769]', to: k12}
  - {new: 'byte[16376]', as: r1}
  - {new: 'byte[16376]', as: r9}
  - {new: 'ref[10092]', as: r4}
  - {new: 'ref[12664]', as: r7}
  - {new: 'byte[16376]', as: k7}
  - {new: 'byte[60904]', as: r0}
  - {set: 'r3[9056]', to: k7}
  - {drop: k21}
  - {drop: k13}
  - {drop: k7}
  - {drop: k23}
  - {drop: r6}
  - {drop: k6}
  - {new: 'byte[67320]', as: r0}
  - expect:
      eden: {used: 67336, capacity: 2097152}
      from: {used: 871280, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 6, full: 0}
      tenuring_threshold: 15
      objects: {k18: {space: from, age: 4}, r9: {space: from, age: 1}, r4: {space: from, age: 1}, r0: {space: eden}, k12: {space: from, age: 1}}
  - {new: 'byte[219048]'}
  - {new: 'byte[36560]', as: k6}
  - {new: 'byte[62360]', as: r8}
  - {new: 'byte[67512]', as: r8}
  - {new: 'ref[13096]', as: r2}
  - {new: 'byte[16376]', as: k5}
  - {new: 'byte[73952]', as: r9}
  - {new: 'byte[36320]', as: r5}
  - {drop: k11}
  - {new: 'byte[16376]', as: r7}
  - {new: 'byte[39624]', as: r8}
  - {new: 'ref[11660]', as: r4}
  - {new: 'byte[223464]'}
  - {new: 'ref[4094]', as: r9}
  - {new: 'byte[16376]', as: r3}
  - {new: 'byte[16376]', as: r0}
  - {new: 'byte[67936]', as: k16}
  - {new: 'ref[14532]', as: r8}
  - {new: 'byte[16376]', as: r9}
  - {drop: r7}
  - {new: 'ref[4094]', as: r8}
  - {new: 'ref[3434]'}
  - {new: 'byte[265416]'}
  - {new: 'ref[4094]', as: r4}
  - {new: 'byte[16376]', as: k25}
  - {drop: r0}
  - {new: 'ref[4094]', as: k21}
  - {new: 'byte[55080]', as: k13}
  - {new: 'byte[16376]', as: r7}
  - {new: 'byte[50648]', as: k26}
  - {new: 'ref[4094]', as: k9}
  - {new: 'byte[16376]', as: r5}
  - {new: 'ref[13720]', as: k8}
  - {new: 'byte[64192]', as: k16}
  - {new: 'byte[34624]', as: k4}
  - {new: 'byte[66840]', as: r3}
  - {new: 'byte[16376]', as: r0}
  - {new: 'ref[15272]', as: r3}
  - {new: 'ref[4094]', as: k21}
  - {new: 'ref[4094]', as: r7}
  - {new: 'byte[52424]', as: k5}
  - {new: 'byte[63248]', as: r8}
  - {drop: k26}
  - {drop: k2}
  - {new: 'byte[16376]', as: r2}
  - expect:
      eden: {used: 16392, capacity: 2097152}
      from: {used: 764600, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 7, full: 0}
      tenuring_threshold: 15
      objects: {r0: {space: from, age: 1}, k5: {space: from, age: 1}, k25: {space: from, age: 1}, k16: {space: from, age: 1}, k9: {space: from, age: 1}, r2: {space: eden}}
  - {new: 'byte[14120]'}
  - {new: 'byte[48672]', as: r3}
  - {new: 'byte[16376]', as: r0}
  - {new: 'byte[67488]', as: r1}
  - {new: 'byte[81528]', as: r7}
  - {new: 'byte[49088]', as: k22}
  - {new: 'byte[307648]'}
  - {new: 'byte[324456]'}
  - {new: 'byte[39576]', as: r3}
  - {new: 'ref[4094]', as: r2}
  - {new: 'ref[10500]', as: k24}
  - {new: 'byte[16376]', as: k10}
  - {set: 'r2[4024]', to: k0}
  - {new: 'ref[4094]', as: r3}
  - {new: 'byte[52624]', as: r8}
  - {new: 'byte[16376]', as: r3}
  - {new: 'ref[13548]'}
  - {new: 'byte[13384]'}
  - {new: 'byte[69456]'}
  - {new: 'byte[16376]', as: r7}
  - {drop: r5}
  - {new: 'byte[42640]', as: r3}
  - {new: 'ref[4094]', as: r2}
  - {new: 'byte[374616]'}
  - {new: 'byte[16376]', as: r1}
  - {new: 'ref[4094]', as: r5}
  - {drop: r3}
  - {new: 'byte[76920]', as: r7}
  - {new: 'byte[16376]', as: r0}
  - {new: 'ref[8576]', as: r2}
  - {new: 'byte[55720]', as: r8}
  - {new: 'byte[16376]', as: r4}
  - {new: 'byte[16376]', as: r7}
  - {new: 'byte[73848]', as: r6}
  - {drop: k4}
  - {new: 'byte[16376]', as: r0}
  - {drop: r0}
  - {drop: k6}
  - {new: 'ref[27026]'}
  - expect:
      eden: {used: 108120, capacity: 2097152}
      from: {used: 771656, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 8, full: 0}
      tenuring_threshold: 15
      objects: {k10: {space: from, age: 1}, k25: {space: from, age: 2}, k3: {space: from, age: 6}, k0: {space: from, age: 4}, r5: {space: from, age: 1}}
  - {drop: k3}
  - {new: 'byte[174528]'}
  - {new: 'byte[16376]', as: r9}
  - {new: 'byte[264216]'}
  - {drop: r8}
  - {new: 'byte[71808]'}
  - {new: 'byte[49912]', as: r1}
  - {new: 'byte[50400]', as: r9}
  - {new: 'byte[16376]', as: r9}
  - {drop: r9}
  - {new: 'byte[69224]', as: k6}
  - {new: 'byte[16376]', as: r5}
  - {new: 'byte[72968]', as: r7}
  - {new: 'byte[16376]', as: r8}
  - {new: 'byte[16376]', as: r0}
  - {new: 'byte[34448]', as: k1}
  - {new: 'byte[60736]', as: r6}
  - {new: 'byte[44416]', as: r7}
  - {new: 'byte[16376]', as: k25}
  - {new: 'byte[38320]', as: k17}
  - {new: 'byte[16376]', as: r7}
  - {new: 'byte[16376]', as: r5}
  - {new: 'byte[68856]', as: r0}
  - {new: 'byte[16376]', as: r5}
  - {new: 'byte[66432]', as: r3}
  - {new: 'byte[71848]', as: r3}
  - {new: 'byte[16376]', as: r1}
  - {new: 'byte[16376]', as: k10}
  - {new: 'byte[16376]', as: k14}
  - {new: 'byte[72856]', as: r9}
  - {new: 'byte[75816]', as: r7}
  - {new: 'byte[43648]', as: r9}
  - {new: 'byte[16376]', as: r6}
  - {new: 'ref[4094]', as: k23}
  - {new: 'ref[4094]', as: k0}
  - {new: 'byte[76856]', as: k15}
  - {drop: k22}
  - {drop: k16}
  - {drop: k18}
  - {drop: k24}
  - {drop: k23}
  - {drop: r6}
  - {drop: k15}
  - {new: 'byte[369120]'}
  - expect:
      eden: {used: 369136, capacity: 2097152}
      from: {used: 779336, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 9, full: 0}
      tenuring_threshold: 15
      objects: {k8: {space: from, age: 3}, r8: {space: from, age: 1}, k1: {space: from, age: 1}, k0: {space: from, age: 1}, r4: {space: from, age: 2}}
  - {drop: r3}
  - {new: 'byte[354912]'}
  - {new: 'byte[16376]', as: r2}
  - {new: 'ref[13238]', as: r1}
  - {new: 'byte[16376]', as: k17}
  - {new: 'byte[40608]', as: r1}
  - {new: 'byte[16376]', as: k8}
  - {new: 'byte[74456]', as: r4}
  - {new: 'ref[19146]', as: k8}
  - {new: 'byte[348896]'}
  - {new: 'byte[71944]', as: r3}
  - {new: 'byte[16376]', as: r1}
  - {new: 'byte[16376]', as: k4}
  - {new: 'byte[16376]', as: r6}
  - {new: 'byte[335240]'}
  - {new: 'byte[55424]', as: r3}
  - {new: 'ref[16782]', as: r0}
  - {new: 'byte[16376]', as: k7}
  - {new: 'byte[16376]', as: r9}
  - {new: 'byte[16376]', as: r3}
  - {new: 'byte[16376]', as: r8}
  - {new: 'ref[4094]', as: r3}
  - {drop: r0}
  - {new: 'byte[77288]', as: r7}
  - expect:
      eden: {used: 77304, capacity: 2097152}
      from: {used: 716808, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 10, full: 0}
      tenuring_threshold: 15
      objects: {k7: {space: from, age: 1}, r4: {space: from, age: 1}, r1: {space: from, age: 1}, r9: {space: from, age: 1}, r3: {space: from, age: 1}, r7: {space: eden}}
  - {new: 'ref[11698]', as: k3}
  - {new: 'ref[18020]', as: r1}
  - {new: 'byte[310088]'}
  - {new: 'byte[36600]', as: r5}
  - {new: 'ref[17292]', as: k20}
  - {new: 'ref[20134]', as: r3}
  - {new: 'ref[11988]', as: r4}
  - {new: 'byte[205136]'}
  - {new: 'ref[16310]', as: k0}
  - {drop: k25}
  - {new: 'byte[66728]', as: r1}
  - {new: 'byte[56856]', as: r7}
  - {drop: r1}
  - {drop: k9}
  - {new: 'ref[4094]', as: r7}
  - {new: 'byte[67536]', as: r3}
  - {new: 'byte[41240]', as: r7}
  - {new: 'ref[14122]', as: k12}
  - {new: 'byte[262480]'}
  - {new: 'byte[75312]', as: r7}
  - {new: 'ref[11240]', as: r4}
  - {new: 'ref[4094]', as: r1}
  - {new: 'byte[48928]', as: k10}
  - {new: 'byte[62976]', as: r9}
  - {new: 'ref[10048]', as: r5}
  - {new: 'byte[74696]', as: k2}
  - {new: 'byte[16376]', as: r7}
  - {new: 'byte[76680]', as: k8}
  - {drop: r9}
  - {drop: k12}
  - {new: 'ref[4094]', as: r7}
  - {drop: r8}
  - {new: 'byte[16376]', as: r5}
  - {drop: k7}
  - {new: 'byte[206280]'}
  - expect:
      eden: {used: 206296, capacity: 2097152}
      from: {used: 852896, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 11, full: 0}
      tenuring_threshold: 15
      objects: {k13: {space: from, age: 5}, k14: {space: from, age: 3}, k6: {space: from, age: 3}, k5: {space: from, age: 5}, r2: {space: from, age: 2}}
  - {new: 'ref[4094]', as: k5}
  - {new: 'ref[4094]', as: k6}
  - {new: 'byte[16376]', as: r5}
  - {new: 'byte[70312]', as: r2}
  - {new: 'byte[55392]', as: r0}
  - {new: 'byte[258008]'}
  - {new: 'byte[16376]', as: r0}
  - {drop: r0}
  - {set: 'r4[7101]', to: k13}
  - {new: 'byte[73320]', as: r3}
  - {new: 'ref[18412]', as: k16}
  - {new: 'ref[18040]', as: r0}
  - {new: 'ref[4094]', as: r3}
  - {new: 'byte[150184]'}
  - {drop: k5}
  - {new: 'byte[65480]', as: k14}
  - {new: 'ref[4094]', as: r9}
  - {new: 'byte[16376]', as: r5}
  - {new: 'byte[16376]', as: k10}
  - {new: 'byte[56416]', as: r7}
  - {set: 'r9[1630]', to: k16}
  - {new: 'ref[19174]', as: r6}
  - {new: 'byte[41184]', as: r8}
  - {new: 'byte[41360]', as: k10}
  - {new: 'byte[265232]'}
  - {new: 'byte[376168]'}
  - {new: 'byte[60024]', as: r4}
  - {new: 'ref[4094]', as: k16}
  - {drop: k1}
  - {drop: r2}
  - {drop: k14}
  - {drop: r8}
  - {drop: r6}
  - {new: 'ref[4094]', as: k2}
  - expect:
      eden: {used: 16392, capacity: 2097152}
      from: {used: 838968, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 12, full: 0}
      tenuring_threshold: 15
      objects: {k21: {space: from, age: 6}, r3: {space: from, age: 1}, k13: {space: from, age: 6}, k8: {space: from, age: 2}, k3: {space: from, age: 2}, k2: {space: eden}}
  - {new: 'ref[4094]', as: k9}
  - {new: 'byte[14952]'}
  - {new: 'ref[4094]', as: k13}
  - {new: 'ref[12490]', as: r5}
  - {drop: r4}
  - {new: 'byte[48576]', as: r1}
  - {new: 'byte[16376]', as: k3}
  - {new: 'byte[206160]'}
  - {new: 'byte[81792]', as: k6}
  - {new: 'byte[80432]'}
  - {new: 'byte[56672]', as: k15}
  - {new: 'byte[77648]', as: r4}
  - {drop: r4}
  - {new: 'byte[52440]', as: r0}
  - {set: 'r3[3289]', to: k6}
  - {new: 'byte[16376]', as: k4}
  - {new: 'byte[76296]', as: r0}
  - {new: 'byte[284504]'}
  - {new: 'byte[16376]', as: r4}
  - {new: 'byte[16376]', as: k19}
  - {new: 'byte[50704]', as: r5}
  - {set: 'k20[3525]', to: r5}
  - {new: 'byte[16376]', as: r4}
  - {new: 'byte[66320]', as: r0}
  - {new: 'byte[41432]', as: r8}
  - {new: 'byte[63312]', as: r6}
  - {new: 'byte[341360]'}
  - {new: 'byte[16376]', as: r8}
  - {new: 'byte[137216]'}
  - {drop: k4}
  - {drop: r7}
  - {new: 'byte[124000]'}
  - {drop: k2}
  - {drop: k16}
  - {drop: r8}
  - {new: 'byte[256872]'}
  - expect:
      eden: {used: 256888, capacity: 2097152}
      from: {used: 841176, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 13, full: 0}
      tenuring_threshold: 15
      objects: {k13: {space: from, age: 1}, r4: {space: from, age: 1}, k17: {space: from, age: 4}, k19: {space: from, age: 1}, r6: {space: from, age: 1}}
  - {new: 'byte[16376]', as: r0}
  - {new: 'byte[78408]', as: k14}
  - {new: 'byte[16376]', as: r6}
  - {new: 'ref[4094]', as: r5}
  - {new: 'byte[16376]', as: r5}
  - {new: 'byte[16376]', as: k26}
  - {new: 'ref[4094]', as: r9}
  - {new: 'byte[65016]', as: r1}
  - {new: 'byte[81536]', as: k4}
  - {new: 'ref[13484]', as: r1}
  - {drop: k6}
  - {new: 'ref[21460]'}
  - {set: 'r1[5193]', to: r9}
  - {new: 'byte[268248]'}
  - {new: 'byte[304360]'}
  - {new: 'byte[201672]'}
  - {new: 'byte[16376]', as: r1}
  - {new: 'byte[16376]', as: r3}
  - {new: 'byte[209504]'}
  - {new: 'byte[16376]', as: r4}
  - {new: 'byte[33616]', as: r8}
  - {new: 'ref[6040]'}
  - {new: 'byte[11192]'}
  - {new: 'byte[325656]'}
  - expect:
      eden: {used: 325672, capacity: 2097152}
      from: {used: 783016, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 14, full: 0}
      tenuring_threshold: 15
      objects: {r0: {space: from, age: 1}, k10: {space: from, age: 3}, k9: {space: from, age: 2}, k20: {space: from, age: 4}, r5: {space: from, age: 1}}
  - {new: 'ref[4094]', as: r9}
  - {new: 'byte[16376]', as: r3}
  - {new: 'byte[16376]', as: k14}
  - {new: 'byte[49008]'}
  - {new: 'ref[4094]', as: r5}
  - {new: 'byte[69592]', as: r0}
  - {new: 'ref[4094]', as: r2}
  - {new: 'ref[4094]', as: r7}
  - {new: 'ref[4094]', as: k23}
  - {drop: r1}
  - {new: 'byte[62960]', as: r3}
  - {drop: k15}
  - {new: 'ref[15212]', as: r7}
  - {drop: k17}
  - {new: 'byte[186848]'}
  - {new: 'ref[4094]', as: r8}
  - {new: 'ref[20130]', as: k9}
  - {new: 'ref[12198]', as: r1}
  - {new: 'ref[14686]'}
  - {new: 'byte[76024]', as: k12}
  - {new: 'byte[48264]', as: r4}
  - {new: 'byte[67992]', as: r7}
  - {new: 'ref[4094]', as: r4}
  - {new: 'ref[4094]', as: r5}
  - {new: 'ref[8526]', as: r7}
  - {set: 'k21[1478]', to: r5}
  - {new: 'byte[37248]', as: r5}
  - {new: 'byte[69400]', as: k11}
  - {new: 'byte[35624]', as: r0}
  - {new: 'byte[36664]', as: r8}
  - {new: 'byte[128792]'}
  - {set: 'r7[4260]', to: r6}
  - {new: 'byte[16376]', as: k17}
  - {new: 'byte[65448]', as: r5}
  - {new: 'byte[35864]', as: r3}
  - {drop: r7}
  - {new: 'byte[56264]', as: r2}
  - {new: 'byte[16376]', as: r1}
  - {new: 'byte[16376]', as: r1}
  - {new: 'ref[16812]', as: r1}
  - {new: 'byte[134080]'}
  - {new: 'byte[16376]', as: k0}
  - {drop: k12}
  - {drop: k11}
  - {drop: r6}
  - {drop: r5}
  - {drop: k10}
  - {new: 'byte[47360]', as: r9}
  - expect:
      eden: {used: 47376, capacity: 2097152}
      from: {used: 787136, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 15, full: 0}
      tenuring_threshold: 15
      objects: {k19: {space: from, age: 3}, k4: {space: from, age: 2}, k23: {space: from, age: 1}, r0: {space: from, age: 1}, k20: {space: from, age: 5}, r9: {space: eden}}
  - {new: 'byte[250936]'}
  - {new: 'ref[18648]', as: r7}
  - {new: 'ref[13192]', as: k4}
  - {set: 'r4[57]', to: r8}
  - {new: 'byte[356416]'}
  - {new: 'ref[10450]', as: r4}
  - {new: 'byte[384528]'}
  - {new: 'byte[16376]', as: r1}
  - {new: 'ref[11804]'}
  - {new: 'byte[16376]', as: k12}
  - {new: 'byte[16376]', as: r7}
  - {new: 'byte[65320]', as: r5}
  - {new: 'byte[252264]'}
  - {new: 'byte[36488]'}
  - {new: 'byte[16376]', as: r7}
  - {drop: r0}
  - {new: 'byte[45112]', as: r6}
  - {new: 'ref[9598]', as: r1}
  - {new: 'byte[267112]'}
  - {new: 'byte[16376]', as: r6}
  - {new: 'ref[12710]', as: r3}
  - {drop: k20}
  - {new: 'ref[16820]', as: r1}
  - expect:
      eden: {used: 67296, capacity: 2097152}
      from: {used: 759864, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 16, full: 0}
      tenuring_threshold: 15
      objects: {k17: {space: from, age: 2}, r8: {space: from, age: 2}, k21: {space: from, age: 10}, r9: {space: from, age: 1}, r3: {space: from, age: 1}, r1: {space: eden}}
  - {new: 'byte[324344]'}
  - {new: 'ref[10508]', as: r8}
  - {new: 'ref[4094]', as: r0}
  - {new: 'byte[386064]'}
  - {new: 'byte[73648]', as: r9}
  - {new: 'byte[226120]'}
  - {new: 'byte[47344]', as: k8}
  - {new: 'ref[4094]', as: r1}
  - {new: 'byte[71336]', as: r4}
  - {new: 'byte[16376]', as: r6}
  - {new: 'ref[4094]', as: r1}
  - {drop: r4}
  - {new: 'ref[9718]', as: k19}
  - {new: 'byte[16376]', as: r2}
  - {new: 'ref[20320]', as: r3}
  - {new: 'byte[16376]', as: r7}
  - {new: 'byte[16376]', as: r2}
  - {drop: r9}
  - {new: 'byte[16376]', as: k15}
  - {new: 'byte[72960]', as: r0}
  - {new: 'byte[16376]', as: k0}
  - {new: 'byte[16376]', as: k7}
  - {new: 'byte[16376]', as: r6}
  - {drop: r0}
  - {new: 'ref[4094]', as: r2}
  - {new: 'byte[56848]', as: r5}
  - {new: 'byte[16376]', as: r8}
  - {new: 'byte[322504]'}
  - {new: 'ref[4094]', as: r3}
  - {new: 'byte[16376]', as: r2}
  - {new: 'byte[32984]', as: r6}
  - {new: 'byte[74984]', as: r6}
  - expect:
      eden: {used: 75000, capacity: 2097152}
      from: {used: 588096, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 17, full: 0}
      tenuring_threshold: 15
      objects: {k0: {space: from, age: 1}, k9: {space: from, age: 3}, k15: {space: from, age: 1}, k17: {space: from, age: 3}, k13: {space: from, age: 5}, r6: {space: eden}}
  - {new: 'byte[68240]', as: k11}
  - {new: 'byte[322904]'}
  - {new: 'ref[17300]', as: r8}
  - {new: 'byte[169520]'}
  - {set: 'k13[2968]', to: k3}
  - {new: 'byte[52672]', as: k7}
  - {new: 'byte[16376]', as: k6}
  - {new: 'byte[180112]'}
  - {new: 'byte[16376]', as: k15}
  - {drop: k8}
  - {new: 'byte[151712]'}
  - {new: 'ref[4094]', as: r4}
  - {drop: r7}
  - {new: 'byte[16376]', as: k22}
  - {new: 'byte[16376]', as: k8}
  - {new: 'ref[4094]', as: r7}
  - {drop: r6}
  - {new: 'byte[71888]', as: r7}
  - {new: 'byte[76440]', as: r9}
  - {new: 'byte[33360]', as: r6}
  - {new: 'byte[71968]', as: k1}
  - {new: 'ref[10280]', as: r3}
  - {new: 'byte[46704]'}
  - {new: 'byte[81120]', as: r9}
  - {new: 'byte[16376]', as: r5}
  - {drop: r4}
  - {new: 'byte[16376]', as: k18}
  - {new: 'byte[16376]', as: k25}
  - {new: 'ref[12362]', as: r2}
  - {new: 'byte[260088]'}
  - {new: 'byte[16376]', as: k20}
  - {drop: k11}
  - {new: 'ref[4094]', as: r7}
  - {new: 'byte[42248]', as: r9}
  - {new: 'ref[4094]', as: r9}
  - {drop: r2}
  - {drop: k14}
  - {drop: k23}
  - {drop: k13}
  - {drop: k4}
  - {new: 'ref[17318]', as: r1}
  - expect:
      eden: {used: 69288, capacity: 2097152}
      from: {used: 682880, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 18, full: 0}
      tenuring_threshold: 15
      objects: {k9: {space: from, age: 4}, k19: {space: from, age: 2}, r7: {space: from, age: 1}, k0: {space: from, age: 2}, k15: {space: from, age: 1}, r1: {space: eden}}
  - {new: 'byte[79944]'}
  - {new: 'ref[4094]', as: r5}
  - {new: 'byte[39448]', as: r1}
  - {new: 'byte[358608]'}
  - {new: 'ref[4094]', as: r7}
  - {new: 'byte[16376]', as: k9}
  - {new: 'byte[55680]', as: k6}
  - {new: 'byte[56872]', as: k24}
  - {new: 'byte[170312]'}
  - {new: 'ref[4094]', as: r4}
  - {new: 'byte[16376]', as: r4}
  - {new: 'byte[16376]', as: r1}
  - {new: 'byte[16376]', as: k15}
  - {new: 'byte[16376]', as: r7}
  - {new: 'ref[32674]'}
  - {new: 'byte[339480]'}
  - {new: 'ref[4094]', as: r4}
  - {new: 'byte[53240]', as: k15}
  - {new: 'ref[19754]', as: k1}
  - {new: 'byte[217008]'}
  - {new: 'byte[62344]', as: k2}
  - {drop: k6}
  - {new: 'byte[53192]', as: r3}
  - {new: 'byte[153824]'}
  - {new: 'byte[16376]', as: k16}
  - {drop: r1}
  - {drop: k15}
  - {drop: k18}
  - {new: 'ref[18804]', as: r8}
  - expect:
      eden: {used: 75232, capacity: 2097152}
      from: {used: 724320, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 19, full: 0}
      tenuring_threshold: 15
      objects: {r6: {space: from, age: 2}, k22: {space: from, age: 2}, k9: {space: from, age: 1}, k26: {space: from, age: 6}, k21: {space: from, age: 13}, r8: {space: eden}}
  - {new: 'byte[16376]', as: r5}
  - {new: 'byte[16376]', as: r2}
  - {new: 'ref[11716]', as: k20}
  - {new: 'byte[334936]'}
  - {new: 'byte[45744]', as: r7}
  - {new: 'ref[15496]'}
  - {new: 'byte[52048]', as: r0}
  - {new: 'ref[8544]', as: r3}
  - {new: 'byte[201400]'}
  - {drop: r7}
  - {new: 'byte[16376]', as: r6}
  - {new: 'byte[16376]', as: k22}
  - {new: 'byte[37568]', as: r0}
  - {new: 'byte[63000]', as: k0}
  - {new: 'byte[34304]', as: r5}
  - {new: 'ref[4094]', as: k12}
  - {new: 'byte[62512]', as: r3}
  - {drop: r6}
  - {set: 'r9[1497]', to: k8}
  - {new: 'ref[18974]', as: k17}
  - {new: 'byte[204360]'}
  - {new: 'byte[67432]', as: r0}
  - {new: 'byte[169504]'}
  - {new: 'byte[16376]', as: r3}
  - {new: 'byte[16376]', as: k2}
  - {set: 'r8[11628]', to: r9}
  - {new: 'ref[4094]', as: k3}
  - {new: 'byte[76952]', as: r3}
  - {new: 'byte[74792]', as: r0}
  - {new: 'byte[79576]', as: r9}
  - {new: 'byte[16376]', as: k2}
  - {drop: r9}
  - {new: 'byte[42616]', as: k17}
  - {new: 'ref[6604]'}
  - {new: 'ref[4094]', as: k13}
  - {drop: k20}
  - {drop: k2}
  - {drop: k26}
  - {drop: k21}
  - {new: 'byte[346288]'}
  - expect:
      eden: {used: 346304, capacity: 2097152}
      from: {used: 774784, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 20, full: 0}
      tenuring_threshold: 15
      objects: {k0: {space: from, age: 1}, k1: {space: from, age: 2}, r0: {space: from, age: 1}, k7: {space: from, age: 3}, k16: {space: from, age: 2}}
  - {set: 'r4[2089]', to: k22}
  - {new: 'byte[76976]', as: r3}
  - {set: 'r8[2439]', to: k16}
  - {new: 'byte[46376]', as: r2}
  - {new: 'ref[17766]', as: k23}
  - {drop: r0}
  - {new: 'byte[16376]', as: r1}
  - {new: 'byte[16376]', as: r5}
  - {new: 'ref[18594]', as: r0}
  - {new: 'ref[16386]', as: k7}
  - {drop: r8}
  - {new: 'byte[279296]'}
  - {new: 'byte[16632]'}
  - {new: 'byte[68344]', as: r0}
  - {new: 'byte[16376]', as: r1}
  - {new: 'byte[51144]', as: r0}
  - {new: 'byte[16376]', as: r3}
  - {new: 'ref[16018]', as: r6}
  - {set: 'k1[7084]', to: r3}
  - {new: 'byte[68560]', as: r6}
  - {new: 'byte[79624]', as: r4}
  - {new: 'byte[16376]', as: r7}
  - {drop: r1}
  - {new: 'ref[4094]', as: r0}
  - {new: 'ref[4094]', as: r0}
  - {new: 'byte[34824]', as: r7}
  - {new: 'byte[69488]', as: r2}
  - {new: 'byte[387976]'}
  - {new: 'ref[16674]', as: r7}
  - {new: 'byte[58280]', as: k24}
  - {drop: k3}
  - {drop: r6}
  - {new: 'byte[334472]'}
  - expect:
      eden: {used: 334488, capacity: 2097152}
      from: {used: 798280, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 21, full: 0}
      tenuring_threshold: 15
      objects: {k25: {space: from, age: 4}, r3: {space: from, age: 1}, k19: {space: from, age: 5}, k16: {space: from, age: 3}, k8: {space: from, age: 4}}
  - {new: 'byte[1048560]', as: r0}
  - {set: 'r7[2270]', to: r4}
  - {new: 'byte[177488]'}
  - {new: 'byte[16376]', as: r2}
  - {new: 'ref[19678]', as: r7}
  - {new: 'byte[16376]', as: k6}
  - {drop: r5}
  - {new: 'byte[107320]'}
  - {drop: r4}
  - {new: 'byte[33944]', as: r8}
  - {new: 'byte[16376]', as: k10}
  - {new: 'ref[17686]', as: r4}
  - {drop: r3}
  - {drop: k16}
  - {drop: r2}
  - {drop: k6}
  - {drop: r7}
  - {drop: k8}
  - {drop: r4}
  - {drop: k9}
  - {drop: k13}
  - {drop: r0}
  - {new: 'byte[341024]'}
  - expect:
      eden: {used: 341040, capacity: 2097152}
      from: {used: 534424, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 22, full: 0}
      tenuring_threshold: 15
      objects: {k24: {space: from, age: 2}, k19: {space: from, age: 6}, k25: {space: from, age: 5}, k1: {space: from, age: 4}, k12: {space: from, age: 3}}
  - {new: 'byte[39344]', as: r0}
  - {new: 'byte[67824]', as: k14}
  - {new: 'byte[77376]', as: r4}
  - {new: 'ref[11450]', as: r7}
  - {new: 'ref[4094]', as: k3}
  - {set: 'r7[9317]', to: k14}
  - {new: 'byte[66032]', as: r0}
  - {new: 'byte[120912]'}
  - {new: 'byte[16376]', as: r7}
  - {new: 'byte[57336]', as: r2}
  - {new: 'byte[155912]'}
  - {new: 'byte[63360]', as: r6}
  - {new: 'byte[16376]', as: r0}
  - {new: 'byte[75880]', as: r4}
  - {new: 'ref[4094]', as: r4}
  - {new: 'byte[49560]', as: k7}
  - {new: 'byte[51928]', as: k19}
  - {new: 'ref[9634]', as: r7}
  - {new: 'byte[218544]'}
  - {new: 'byte[71608]', as: r0}
  - {new: 'byte[203776]'}
  - {new: 'byte[43152]', as: k9}
  - {new: 'ref[18444]', as: k9}
  - {drop: r8}
  - {new: 'ref[4094]', as: r8}
  - {new: 'byte[16376]', as: k0}
  - {new: 'ref[18764]', as: r5}
  - {drop: k9}
  - {drop: k17}
  - {new: 'ref[18912]', as: r1}
  - expect:
      eden: {used: 75664, capacity: 2097152}
      from: {used: 831272, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 23, full: 0}
      tenuring_threshold: 15
      objects: {k0: {space: from, age: 1}, k10: {space: from, age: 2}, k25: {space: from, age: 6}, k19: {space: from, age: 1}, r1: {space: eden}}
  - {new: 'byte[16376]', as: r3}
  - {new: 'byte[53152]', as: k23}
  - {new: 'ref[8916]', as: r4}
  - {new: 'byte[16376]', as: r3}
  - {new: 'byte[105504]'}
  - {new: 'byte[73224]', as: r2}
  - {new: 'byte[16376]', as: k9}
  - {new: 'ref[4094]', as: k19}
  - {new: 'byte[34416]', as: k11}
  - {drop: r6}
  - {new: 'byte[16376]', as: k13}
  - {new: 'byte[16376]', as: k23}
  - {new: 'byte[35864]', as: k15}
  - {new: 'byte[194952]'}
  - {new: 'byte[35824]', as: k3}
  - {new: 'ref[4094]', as: r4}
  - {drop: k14}
  - {new: 'byte[16376]', as: r5}
  - {new: 'byte[42952]', as: r0}
  - {new: 'byte[41424]', as: k22}
  - {new: 'ref[4094]', as: k14}
  - {set: 'k19[306]', to: k14}
  - {new: 'byte[41000]', as: r5}
  - {new: 'ref[16812]', as: r4}
  - {set: 'r8[2493]', to: k7}
  - {new: 'byte[144464]'}
  - {new: 'byte[75432]', as: r2}
  - {new: 'byte[52056]'}
  - {new: 'byte[16376]', as: k4}
  - {new: 'ref[4094]', as: k15}
  - {new: 'byte[16376]', as: r7}
  - {new: 'ref[13024]', as: r5}
  - {new: 'byte[337184]'}
  - {new: 'ref[19410]', as: r9}
  - {new: 'ref[4094]', as: k8}
  - {new: 'byte[16376]', as: r1}
  - {new: 'byte[16376]', as: r4}
  - {new: 'byte[16376]', as: k22}
  - {new: 'byte[16376]', as: r0}
  - {new: 'ref[13010]', as: r6}
  - {drop: k0}
  - {drop: r4}
  - {drop: r0}
  - {drop: r5}
  - {drop: k1}
  - {new: 'byte[210408]'}
  - expect:
      eden: {used: 210424, capacity: 2097152}
      from: {used: 645576, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 24, full: 0}
      tenuring_threshold: 15
      objects: {k11: {space: from, age: 1}, r8: {space: from, age: 2}, r7: {space: from, age: 1}, k10: {space: from, age: 3}, k13: {space: from, age: 1}}
  - {new: 'byte[41904]', as: r3}
  - {set: 'r6[9964]', to: r3}
  - {new: 'ref[13250]', as: r4}
  - {new: 'ref[4094]', as: k12}
  - {new: 'byte[35344]', as: r7}
  - {new: 'byte[44472]', as: r4}
  - {new: 'ref[4094]', as: r9}
  - {new: 'ref[10694]', as: r7}
  - {drop: r1}
  - {new: 'ref[19748]'}
  - {new: 'byte[258688]'}
  - {new: 'byte[74360]', as: r0}
  - {new: 'byte[47256]', as: r4}
  - {new: 'ref[10144]', as: r4}
  - {new: 'ref[4094]', as: r4}
  - {new: 'ref[4094]', as: r8}
  - {new: 'byte[60528]', as: k14}
  - {new: 'byte[43920]', as: r6}
  - {new: 'ref[4094]', as: r8}
  - {new: 'byte[75400]', as: r2}
  - {new: 'byte[16376]', as: r0}
  - {new: 'byte[55496]', as: r0}
  - {new: 'byte[16376]', as: k13}
  - {new: 'byte[16376]', as: r3}
  - {new: 'byte[70248]', as: k26}
  - {new: 'byte[16376]', as: r7}
  - {new: 'byte[16376]', as: r1}
  - {drop: r4}
  - {new: 'byte[16376]', as: r7}
  - {new: 'byte[34696]', as: r8}
  - {new: 'ref[12042]', as: r2}
  - {new: 'byte[61296]', as: r9}
  - {new: 'ref[16836]', as: r9}
  - {drop: r1}
  - {new: 'byte[16376]', as: r5}
  - {new: 'ref[28622]'}
  - {new: 'byte[75528]', as: r6}
  - {new: 'byte[34416]', as: r9}
  - {new: 'byte[16376]', as: r6}
  - {new: 'byte[36112]'}
  - {drop: r0}
  - {new: 'byte[189896]'}
  - expect:
      eden: {used: 189912, capacity: 2097152}
      from: {used: 688552, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 25, full: 0}
      tenuring_threshold: 15
      objects: {r7: {space: from, age: 1}, k25: {space: from, age: 8}, r6: {space: from, age: 1}, k12: {space: from, age: 1}, k24: {space: from, age: 5}}
  - {new: 'byte[64488]', as: r4}
  - {new: 'ref[15848]', as: r0}
  - {new: 'byte[162536]'}
  - {new: 'ref[16752]'}
  - {set: 'r0[9953]', to: k24}
  - {new: 'byte[16376]', as: r1}
  - {set: 'r0[2691]', to: k3}
  - {new: 'byte[16376]', as: r8}
  - {new: 'ref[10282]', as: k4}
  - {new: 'byte[324032]'}
  - {new: 'ref[8988]', as: r6}
  - {drop: k25}
  - {new: 'byte[16376]', as: r9}
  - {new: 'byte[54128]', as: r9}
  - {drop: r1}
  - {new: 'byte[16376]', as: r1}
  - {new: 'byte[16376]', as: r5}
  - {new: 'byte[42880]', as: k10}
  - {new: 'byte[16376]', as: r4}
  - {new: 'byte[16376]', as: r2}
  - {new: 'byte[38416]', as: r4}
  - {new: 'byte[16376]', as: r6}
  - {new: 'byte[47616]'}
  - {new: 'ref[4094]', as: r0}
  - {new: 'byte[16376]', as: k11}
  - {new: 'byte[99328]'}
  - {new: 'byte[16376]', as: r9}
  - {new: 'byte[16376]', as: k0}
  - {new: 'byte[16376]', as: k4}
  - {new: 'byte[16376]', as: r2}
  - {new: 'byte[254616]'}
  - {new: 'ref[16812]', as: r9}
  - {new: 'byte[16376]', as: r8}
  - {new: 'byte[54784]', as: r8}
  - {drop: r5}
  - {drop: r1}
  - {drop: k24}
  - {new: 'byte[306752]'}
  - expect:
      eden: {used: 306768, capacity: 2097152}
      from: {used: 698280, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 26, full: 0}
      tenuring_threshold: 15
      objects: {r7: {space: from, age: 2}, r2: {space: from, age: 1}, k26: {space: from, age: 2}, k0: {space: from, age: 1}, r4: {space: from, age: 1}}
  - {new: 'byte[100528]'}
  - {new: 'byte[51888]', as: r6}
  - {new: 'byte[76272]', as: r0}
  - {new: 'ref[8450]', as: r9}
  - {new: 'byte[37056]', as: k0}
  - {drop: k14}
  - {new: 'byte[311648]'}
  - {new: 'ref[4094]', as: r2}
  - {new: 'ref[18002]', as: r9}
  - {new: 'ref[4094]', as: r1}
  - {new: 'byte[258584]'}
  - {new: 'ref[4094]', as: r9}
  - {drop: r9}
  - {new: 'ref[17810]', as: r0}
  - {new: 'ref[17846]', as: r7}
  - {new: 'byte[53624]', as: r8}
  - {new: 'byte[16376]', as: k17}
  - {new: 'byte[34248]'}
  - {new: 'byte[16376]', as: k1}
  - {new: 'ref[19108]', as: k12}
  - {new: 'byte[52232]', as: k7}
  - {new: 'byte[58080]', as: r6}
  - {new: 'byte[290752]'}
  - {new: 'ref[4094]', as: k17}
  - {drop: k1}
  - {drop: k3}
  - {drop: k10}
  - {new: 'ref[12508]', as: r9}
  - expect:
      eden: {used: 50048, capacity: 2097152}
      from: {used: 758344, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 27, full: 0}
      tenuring_threshold: 15
      objects: {k8: {space: from, age: 4}, r9: {space: eden}, k12: {space: from, age: 1}, k19: {space: from, age: 4}, k22: {space: from, age: 4}}
  - {new: 'byte[16376]', as: k9}
  - {new: 'byte[65016]'}
  - {new: 'byte[70256]', as: k18}
  - {new: 'byte[16376]', as: k20}
  - {new: 'ref[4094]', as: r4}
  - {new: 'byte[16376]', as: r5}
  - {new: 'byte[39384]', as: r3}
  - {new: 'ref[4094]', as: r5}
  - {set: 'r4[2008]', to: k18}
  - {drop: r3}
  - {new: 'byte[43584]', as: r7}
  - {new: 'byte[281384]'}
  - {new: 'byte[16376]', as: r1}
  - {drop: r6}
  - {new: 'byte[56448]', as: r9}
  - {new: 'byte[159104]'}
  - {drop: r9}
  - {new: 'byte[16376]', as: r1}
  - {new: 'byte[16376]', as: k14}
  - {new: 'byte[16376]', as: k19}
  - {drop: r1}
  - {drop: r2}
  - {new: 'byte[72592]', as: r7}
  - {new: 'ref[4094]', as: r0}
  - {new: 'byte[57392]', as: k24}
  - {new: 'ref[13036]', as: k4}
  - {new: 'ref[15106]', as: r5}
  - {new: 'byte[61512]', as: r6}
  - {new: 'byte[62344]', as: r9}
  - {drop: r9}
  - {set: 'r0[1722]', to: k0}
  - {new: 'ref[14604]', as: r2}
  - {new: 'byte[49440]', as: r2}
  - {new: 'byte[16376]', as: k19}
  - {new: 'ref[4094]', as: r3}
  - {new: 'byte[243880]'}
  - {new: 'byte[29720]'}
  - {new: 'byte[244216]'}
  - {new: 'ref[4094]', as: r8}
  - {new: 'byte[16376]', as: r1}
  - {new: 'byte[60536]', as: r3}
  - {new: 'byte[16376]', as: r3}
  - {drop: r5}
  - {drop: k8}
  - {drop: k14}
  - {drop: r1}
  - {drop: k9}
  - {new: 'ref[23104]'}
  - expect:
      eden: {used: 92432, capacity: 2097152}
      from: {used: 796168, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 28, full: 0}
      tenuring_threshold: 15
      objects: {k11: {space: from, age: 3}, r6: {space: from, age: 1}, r7: {space: from, age: 1}, k12: {space: from, age: 2}, k0: {space: from, age: 2}}
  - {new: 'byte[52744]', as: r6}
  - {new: 'byte[114232]'}
  - {drop: k4}
  - {new: 'ref[10672]', as: r5}
  - {new: 'ref[4094]', as: k25}
  - {new: 'byte[68904]', as: r0}
  - {new: 'ref[1948]'}
  - {new: 'byte[51632]', as: k24}
  - {new: 'byte[47120]', as: r0}
  - {new: 'ref[14780]', as: r1}
  - {new: 'byte[16376]', as: r2}
  - {new: 'ref[4094]', as: r8}
  - {new: 'ref[4094]', as: k17}
  - {new: 'byte[16376]', as: r3}
  - {new: 'byte[128520]'}
  - {new: 'byte[55048]', as: r0}
  - {new: 'ref[16422]', as: r0}
  - {new: 'ref[11044]', as: k18}
  - {new: 'ref[4094]', as: r7}
  - {new: 'byte[16376]', as: k16}
  - {new: 'byte[16376]', as: r2}
  - {new: 'byte[106872]'}
  - {new: 'byte[193272]'}
  - {new: 'byte[16376]', as: r4}
  - {new: 'byte[187552]'}
  - {drop: r5}
  - {new: 'byte[78768]', as: k5}
  - {new: 'ref[10150]', as: r2}
  - {new: 'ref[4094]', as: k2}
  - {new: 'byte[36064]', as: k17}
  - {new: 'ref[9328]', as: r8}
  - {new: 'byte[75792]', as: r8}
  - {new: 'ref[14484]', as: r9}
  - {new: 'byte[171472]'}
  - {new: 'ref[15300]', as: r1}
  - {new: 'byte[50384]', as: k9}
  - {drop: k25}
  - {drop: r3}
  - {drop: r0}
  - {drop: k5}
  - {drop: k7}
  - {new: 'byte[54040]', as: r5}
  - expect:
      eden: {used: 54056, capacity: 2097152}
      from: {used: 834768, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 29, full: 0}
      tenuring_threshold: 15
      objects: {k24: {space: from, age: 1}, r6: {space: from, age: 1}, k18: {space: from, age: 1}, r4: {space: from, age: 1}, k11: {space: from, age: 4}, r5: {space: eden}}
  - {new: 'ref[19410]', as: r0}
  - {new: 'byte[16376]', as: r7}
  - {drop: r6}
  - {new: 'byte[16376]', as: k15}
  - {new: 'ref[15588]', as: k4}
  - {new: 'byte[122560]'}
  - {new: 'byte[165904]'}
  - {new: 'byte[78032]', as: r6}
  - {drop: r4}
  - {new: 'byte[16376]', as: r6}
  - {new: 'byte[81288]', as: k11}
  - {new: 'byte[16376]', as: r7}
  - {new: 'ref[4094]', as: k12}
  - {new: 'byte[16376]', as: r9}
  - {new: 'byte[44360]', as: r8}
  - {new: 'byte[16376]', as: r2}
  - {new: 'byte[16376]', as: r7}
  - {new: 'byte[62624]', as: k10}
  - {new: 'byte[81536]', as: r1}
  - {new: 'byte[16376]', as: r7}
  - {new: 'byte[16376]', as: r7}
  - {new: 'byte[16376]', as: r0}
  - {new: 'byte[139752]'}
  - {new: 'byte[16376]', as: r0}
  - {drop: r2}
  - {new: 'ref[19632]', as: k16}
  - {new: 'byte[16376]', as: r8}
  - {new: 'ref[4094]', as: r8}
  - {new: 'byte[16376]', as: k10}
  - {drop: k23}
  - {new: 'byte[16376]', as: r1}
  - {new: 'byte[51680]', as: r5}
  - {new: 'byte[136720]'}
  - {new: 'byte[68776]', as: r5}
  - {new: 'ref[11578]', as: r8}
  - {new: 'byte[176440]'}
  - {new: 'byte[16376]', as: r8}
  - {new: 'byte[165424]'}
  - {new: 'byte[59176]', as: r5}
  - {drop: k24}
  - {new: 'byte[79216]', as: k6}
  - expect:
      eden: {used: 79232, capacity: 2097152}
      from: {used: 748904, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 30, full: 0}
      tenuring_threshold: 15
      objects: {k18: {space: from, age: 2}, k19: {space: from, age: 3}, k2: {space: from, age: 2}, k11: {space: from, age: 1}, k26: {space: from, age: 6}, k6: {space: eden}}
  - {drop: r6}
  - {new: 'byte[16376]', as: r4}
  - {new: 'byte[16376]', as: r3}
  - {new: 'byte[77320]', as: k2}
  - {new: 'byte[68560]', as: k16}
  - {new: 'byte[36896]', as: r8}
  - {new: 'ref[4094]', as: r4}
  - {new: 'byte[44544]', as: r9}
  - {new: 'byte[16376]', as: k2}
  - {new: 'byte[77080]', as: r1}
  - {new: 'byte[16376]', as: r6}
  - {new: 'byte[65504]', as: r8}
  - {drop: r0}
  - {new: 'byte[34840]', as: r4}
  - {new: 'ref[10130]', as: r3}
  - {new: 'byte[16376]', as: k23}
  - {new: 'ref[4094]', as: r2}
  - {drop: k18}
  - {new: 'byte[55784]', as: r9}
  - {new: 'byte[55024]', as: r9}
  - {drop: r2}
  - {new: 'byte[16376]', as: r3}
  - {new: 'byte[45800]', as: r7}
  - {new: 'byte[16376]', as: k12}
  - {new: 'ref[4094]', as: r9}
  - {new: 'byte[16376]', as: r0}
  - {new: 'byte[16376]', as: k11}
  - {new: 'byte[70728]', as: r2}
  - {new: 'byte[16376]', as: k5}
  - {new: 'byte[16376]', as: r4}
  - {drop: r6}
  - {set: 'r9[3593]', to: k20}
  - {new: 'ref[4094]', as: r8}
  - {new: 'byte[55664]', as: r9}
  - {new: 'byte[128496]'}
  - {new: 'byte[53424]', as: r8}
  - {new: 'byte[16376]', as: r0}
  - {new: 'ref[4094]', as: k4}
  - {new: 'byte[16376]', as: k8}
  - {new: 'ref[4094]', as: r0}
  - {new: 'byte[16376]', as: r6}
  - {drop: k20}
  - {new: 'byte[158328]'}
  - {drop: r7}
  - {new: 'byte[48336]', as: r0}
  - {new: 'ref[9226]', as: r7}
  - {new: 'byte[46712]', as: r6}
  - {new: 'byte[16376]', as: k22}
  - {new: 'byte[195912]'}
  - {drop: r1}
  - {new: 'byte[172200]'}
  - {drop: k12}
  - {drop: k5}
  - {drop: k23}
  - {drop: r6}
  - {drop: k4}
  - {new: 'byte[183888]'}
  - expect:
      eden: {used: 183904, capacity: 2097152}
      from: {used: 829872, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 31, full: 0}
      tenuring_threshold: 15
      objects: {r5: {space: from, age: 2}, r4: {space: from, age: 1}, r3: {space: from, age: 1}, k13: {space: from, age: 7}, k8: {space: from, age: 1}}
  - {new: 'byte[47400]', as: k5}
  - {new: 'byte[16376]', as: k1}
  - {new: 'byte[16376]', as: r7}
  - {new: 'byte[77384]', as: r1}
  - {new: 'byte[16376]', as: r1}
  - {new: 'byte[40616]', as: r0}
  - {new: 'ref[17030]', as: k4}
  - {new: 'ref[18296]', as: r4}
  - {new: 'byte[301312]'}
  - {new: 'ref[10130]', as: r3}
  - {new: 'ref[4094]', as: r0}
  - {new: 'ref[13534]', as: r3}
  - {new: 'ref[13804]', as: r9}
  - {new: 'byte[41552]', as: r3}
  - {new: 'byte[48848]', as: r5}
  - {new: 'byte[49248]', as: r5}
  - {new: 'ref[12968]', as: k0}
  - {new: 'ref[12364]', as: r1}
  - {new: 'byte[147840]'}
  - {new: 'byte[35800]', as: r6}
  - {new: 'byte[16376]', as: k14}
  - {new: 'byte[298000]'}
  - {new: 'byte[46072]', as: r6}
  - {new: 'byte[36672]', as: r5}
  - {drop: r8}
  - {drop: k15}
  - {set: 'r1[8604]', to: k26}
  - {new: 'ref[16756]'}
  - {new: 'byte[73440]', as: r0}
  - {new: 'ref[12498]', as: r8}
  - {new: 'ref[13350]', as: r0}
  - {new: 'ref[4094]', as: r7}
  - {drop: k26}
  - {drop: r4}
  - {drop: k6}
  - {drop: k13}
  - {drop: k9}
  - {drop: k5}
  - {new: 'ref[16262]', as: r4}
  - expect:
      eden: {used: 65064, capacity: 2097152}
      from: {used: 845688, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 32, full: 0}
      tenuring_threshold: 15
      objects: {k0: {space: from, age: 1}, k22: {space: from, age: 2}, k11: {space: from, age: 2}, r7: {space: from, age: 1}, k2: {space: from, age: 2}, r4: {space: eden}}
  - {set: 'k0[851]', to: k4}
  - {drop: k22}
  - {new: 'byte[51072]', as: k2}
  - {drop: r6}
  - {new: 'byte[16376]', as: k19}
  - {new: 'ref[4094]', as: r9}
  - {set: 'r8[3084]', to: r5}
  - {new: 'ref[14464]', as: r5}
  - {new: 'byte[63544]', as: r6}
  - {new: 'byte[40264]', as: r5}
  - {drop: r4}
  - {new: 'byte[16376]', as: k0}
  - {new: 'byte[377600]'}
  - {new: 'ref[4094]', as: r0}
  - {new: 'byte[16376]', as: k22}
  - {new: 'ref[4094]', as: r6}
  - {new: 'byte[44168]', as: r8}
  - {new: 'byte[16376]', as: r0}
  - {new: 'byte[157064]'}
  - {drop: r2}
  - {new: 'byte[77904]'}
  - {new: 'byte[16376]', as: r8}
  - {new: 'byte[72504]', as: r0}
  - {new: 'ref[4094]', as: r0}
  - {new: 'ref[11588]', as: r6}
  - {new: 'byte[58696]', as: k6}
  - {set: 'r7[2382]', to: k17}
  - {new: 'byte[34192]', as: r7}
  - {new: 'byte[16376]', as: r9}
  - {new: 'byte[301504]'}
  - {new: 'byte[364680]'}
  - {new: 'byte[274040]'}
  - expect:
      eden: {used: 274056, capacity: 2097152}
      from: {used: 745064, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 33, full: 0}
      tenuring_threshold: 15
      objects: {k22: {space: from, age: 1}, r0: {space: from, age: 1}, r5: {space: from, age: 1}, k2: {space: from, age: 1}, k11: {space: from, age: 3}}
  - {new: 'byte[16376]', as: r3}
  - {new: 'byte[72024]', as: r1}
  - {new: 'byte[16376]', as: r2}
  - {new: 'ref[4094]', as: r6}
  - {new: 'byte[62296]', as: k17}
  - {drop: r7}
  - {new: 'byte[16376]', as: k5}
  - {new: 'byte[142176]'}
  - {new: 'byte[16376]', as: r3}
  - {new: 'byte[74880]', as: r7}
  - {drop: r9}
  - {new: 'byte[370520]'}
  - {new: 'byte[78392]', as: r2}
  - {new: 'byte[44136]', as: k22}
  - {new: 'byte[16376]', as: r4}
  - {new: 'ref[19222]', as: r2}
  - {new: 'byte[81488]', as: r8}
  - {new: 'byte[16376]', as: r2}
  - {new: 'ref[4094]', as: r5}
  - {new: 'byte[97096]'}
  - {new: 'ref[4094]', as: r0}
  - {new: 'byte[156064]'}
  - {new: 'byte[78888]', as: k5}
  - {new: 'byte[74536]', as: k21}
  - {new: 'byte[16376]', as: r0}
  - {drop: k10}
  - {drop: r7}
  - {drop: k11}
  - {drop: k5}
  - {new: 'byte[355024]'}
  - expect:
      eden: {used: 355040, capacity: 2097152}
      from: {used: 761384, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 34, full: 0}
      tenuring_threshold: 15
      objects: {k19: {space: from, age: 2}, k6: {space: from, age: 2}, k16: {space: from, age: 4}, k1: {space: from, age: 3}, k4: {space: from, age: 3}}
  - {drop: k22}
  - {new: 'byte[16376]', as: k6}
  - {new: 'byte[16376]', as: k19}
  - {new: 'byte[16376]', as: r3}
  - {new: 'byte[60520]', as: r9}
  - {new: 'byte[44016]', as: k9}
  - {new: 'ref[4094]', as: r9}
  - {new: 'byte[54232]', as: r8}
  - {new: 'byte[16376]', as: r1}
  - {new: 'byte[62328]', as: k8}
  - {new: 'ref[9840]', as: r8}
  - {new: 'ref[4094]', as: k10}
  - {new: 'ref[15194]', as: k16}
  - {new: 'byte[16376]', as: r3}
  - {new: 'ref[4094]', as: r3}
  - {set: 'r8[4267]', to: r4}
  - {new: 'byte[4144]'}
  - {new: 'byte[67440]', as: k2}
  - {new: 'byte[16376]', as: r1}
  - {new: 'byte[35312]', as: r1}
  - {new: 'byte[43272]', as: r4}
  - {new: 'byte[289072]'}
  - {drop: r0}
  - {new: 'byte[49288]', as: r3}
  - {new: 'ref[4094]', as: r4}
  - {drop: r2}
  - {new: 'ref[4094]', as: r6}
  - {new: 'byte[81664]', as: k17}
  - {set: 'r8[3247]', to: r1}
  - {new: 'byte[231376]'}
  - {new: 'byte[35376]', as: r0}
  - {new: 'byte[16376]', as: r8}
  - {new: 'byte[53312]', as: r7}
  - {new: 'byte[71960]', as: k17}
  - {new: 'byte[56032]', as: k8}
  - {new: 'byte[50040]'}
  - {new: 'byte[45896]', as: r7}
  - {new: 'byte[16376]', as: k4}
  - {new: 'ref[18154]', as: r6}
  - {new: 'byte[81368]', as: r6}
  - expect:
      eden: {used: 81384, capacity: 2097152}
      from: {used: 793736, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 35, full: 0}
      tenuring_threshold: 15
      objects: {r3: {space: from, age: 1}, k1: {space: from, age: 4}, r5: {space: from, age: 2}, k0: {space: from, age: 3}, k4: {space: from, age: 1}, r6: {space: eden}}
  - {drop: r0}
  - {new: 'byte[16376]', as: r1}
  - {new: 'byte[54424]', as: r0}
  - {new: 'byte[345680]'}
  - {drop: r8}
  - {new: 'byte[54624]', as: r5}
  - {drop: r3}
  - {new: 'byte[51816]', as: r0}
  - {new: 'ref[4094]', as: k20}
  - {drop: r6}
  - {new: 'byte[16376]', as: r2}
  - {new: 'byte[49680]', as: r6}
  - {set: 'r9[1317]', to: k8}
  - {new: 'byte[55072]', as: k10}
  - {new: 'ref[4094]', as: k24}
  - {drop: k1}
  - {new: 'ref[19526]', as: r6}
  - {new: 'ref[12502]', as: k19}
  - {new: 'byte[44464]', as: r0}
  - {new: 'byte[39480]', as: k14}
  - {new: 'byte[16376]', as: r9}
  - {new: 'byte[16376]', as: k22}
  - {new: 'ref[12872]', as: r2}
  - {new: 'byte[58384]', as: k6}
  - {new: 'byte[56456]', as: r7}
  - {new: 'ref[4094]', as: k0}
  - {drop: k21}
  - {new: 'byte[245472]'}
  - {new: 'byte[16376]', as: r7}
  - {drop: r0}
  - {new: 'ref[4094]', as: r6}
  - {new: 'byte[16376]', as: k7}
  - {new: 'ref[4094]', as: r6}
  - {new: 'ref[9344]', as: k22}
  - {new: 'ref[4094]', as: r3}
  - {new: 'ref[4094]', as: r5}
  - {new: 'byte[79824]', as: r3}
  - {new: 'byte[16376]', as: r1}
  - {new: 'byte[33192]', as: r7}
  - {drop: r7}
  - {new: 'byte[40416]', as: r9}
  - {new: 'byte[16376]', as: r1}
  - {drop: k8}
  - {new: 'byte[16376]', as: k21}
  - {new: 'byte[16376]', as: k1}
  - {new: 'byte[71856]', as: r5}
  - {new: 'ref[10002]', as: k1}
  - {new: 'byte[79152]', as: r8}
  - {set: 'r4[3687]', to: k4}
  - {new: 'byte[16376]', as: k22}
  - {new: 'byte[16376]', as: k23}
  - {new: 'byte[59408]', as: k23}
  - {new: 'byte[16376]', as: r6}
  - {drop: k2}
  - {drop: r8}
  - {drop: k0}
  - {drop: r3}
  - {new: 'byte[77568]', as: k25}
  - expect:
      eden: {used: 77584, capacity: 2097152}
      from: {used: 790592, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 36, full: 0}
      tenuring_threshold: 15
      objects: {k4: {space: from, age: 2}, r6: {space: from, age: 1}, k22: {space: from, age: 1}, r4: {space: from, age: 2}, k1: {space: from, age: 1}, k25: {space: eden}}
  - {new: 'byte[58296]', as: r7}
  - {new: 'byte[16376]', as: k24}
  - {new: 'byte[78608]', as: k24}
  - {new: 'byte[37280]'}
  - {drop: k22}
  - {new: 'byte[16376]', as: r6}
  - {new: 'ref[21368]'}
  - {new: 'ref[16232]', as: k6}
  - {new: 'byte[22304]'}
  - {drop: r9}
  - {new: 'byte[56816]'}
  - {new: 'byte[44256]'}
  - {drop: r7}
  - {new: 'ref[19808]', as: r5}
  - {new: 'ref[4094]', as: r9}
  - {set: 'r9[3374]', to: r6}
  - {new: 'byte[63096]', as: k8}
  - {new: 'byte[36288]'}
  - {new: 'byte[16376]', as: r3}
  - {new: 'ref[10116]', as: r3}
  - {drop: k9}
  - {new: 'byte[73920]', as: r4}
  - {new: 'byte[70872]', as: r1}
  - {new: 'byte[37104]', as: r3}
  - {new: 'byte[16376]', as: r8}
  - {new: 'byte[57336]', as: k20}
  - {new: 'byte[16376]', as: k2}
  - {drop: r1}
  - {new: 'byte[39512]', as: r5}
  - {new: 'ref[18750]', as: r5}
  - {new: 'byte[16376]', as: r6}
  - {new: 'byte[16376]', as: r8}
  - {drop: r8}
  - {new: 'byte[56056]', as: k21}
  - {new: 'byte[45624]', as: r8}
  - {new: 'ref[4094]', as: k19}
  - {new: 'ref[4094]', as: r0}
  - {new: 'byte[35992]', as: r0}
  - {new: 'byte[55728]', as: r8}
  - {new: 'ref[19308]', as: r0}
  - {new: 'byte[65896]', as: k16}
  - {new: 'byte[16376]', as: r7}
  - {new: 'byte[343440]'}
  - {new: 'byte[57400]', as: k12}
  - {new: 'byte[16376]', as: k14}
  - {new: 'ref[4094]', as: r3}
  - {new: 'byte[33624]', as: k25}
  - {drop: k8}
  - {drop: k16}
  - {drop: r5}
  - {drop: r4}
  - {drop: k25}
  - {drop: k24}
  - {new: 'byte[34208]', as: r5}
  - expect:
      eden: {used: 34224, capacity: 2097152}
      from: {used: 810712, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 37, full: 0}
      tenuring_threshold: 15
      objects: {r5: {space: eden}, r0: {space: from, age: 1}, r8: {space: from, age: 1}, k19: {space: from, age: 1}, r9: {space: from, age: 1}}
  - {new: 'byte[16376]', as: r8}
  - {new: 'ref[4094]', as: k8}
  - {new: 'byte[76744]', as: r4}
  - {drop: r7}
  - {new: 'byte[152]'}
  - {new: 'ref[16216]', as: r4}
  - {new: 'byte[16376]', as: r3}
  - {set: 'r9[1479]', to: k20}
  - {new: 'byte[53288]', as: r1}
  - {new: 'ref[16552]', as: k3}
  - {new: 'byte[75576]', as: r6}
  - {drop: r3}
  - {drop: k21}
  - {new: 'byte[186944]'}
  - {new: 'byte[316080]'}
  - {new: 'byte[298240]'}
  - {new: 'byte[71408]', as: r0}
  - {new: 'byte[76976]', as: k16}
  - {new: 'byte[16376]', as: r3}
  - {new: 'ref[4094]', as: r6}
  - {set: 'k19[3701]', to: r3}
  - {new: 'byte[249408]'}
  - {new: 'ref[4094]', as: r9}
  - {drop: r2}
  - {new: 'byte[16376]', as: k11}
  - {new: 'byte[16376]', as: r6}
  - {new: 'byte[16376]', as: r6}
  - {new: 'byte[16376]', as: r5}
  - {new: 'byte[16376]', as: r5}
  - {new: 'ref[4094]', as: k0}
  - {new: 'byte[55192]', as: r7}
  - {set: 'r4[6903]', to: k17}
  - {new: 'byte[16376]', as: r6}
  - {drop: r8}
  - {new: 'byte[65464]', as: k14}
  - {new: 'byte[42920]', as: k13}
  - {new: 'byte[78024]', as: r6}
  - {drop: r1}
  - {drop: k11}
  - {drop: r9}
  - {drop: r6}
  - {drop: k6}
  - {drop: k0}
  - {new: 'ref[18584]', as: k6}
  - expect:
      eden: {used: 74352, capacity: 2097152}
      from: {used: 899168, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 38, full: 0}
      tenuring_threshold: 15
      objects: {k10: {space: from, age: 3}, r4: {space: from, age: 1}, r0: {space: from, age: 1}, r7: {space: from, age: 1}, k2: {space: from, age: 2}, k6: {space: eden}}
  - {new: 'ref[8392]', as: k6}
  - {new: 'ref[4094]', as: r8}
  - {new: 'byte[365456]'}
  - {new: 'byte[79704]', as: r5}
  - {new: 'byte[16376]', as: r9}
  - {new: 'byte[16376]', as: r8}
  - {new: 'ref[10546]', as: r7}
  - {drop: r0}
  - {new: 'ref[4094]', as: r3}
  - {new: 'byte[16376]', as: k20}
  - {new: 'byte[16376]', as: k20}
  - {new: 'byte[57368]', as: r7}
  - {set: 'k19[2088]', to: k17}
  - {new: 'ref[10616]', as: r8}
  - {new: 'byte[66568]', as: r3}
  - {new: 'byte[16376]', as: r1}
  - {new: 'ref[8380]', as: r7}
  - {new: 'byte[44872]', as: r7}
  - {new: 'byte[16376]', as: k17}
  - {new: 'byte[161448]'}
  - {new: 'byte[77968]', as: k21}
  - {new: 'byte[51552]', as: r0}
  - {new: 'byte[111976]'}
  - {new: 'byte[39720]', as: r2}
  - {new: 'byte[38760]', as: r0}
  - {drop: r7}
  - {new: 'byte[33096]', as: r7}
  - {new: 'ref[4094]', as: r0}
  - {drop: r2}
  - {new: 'byte[3816]'}
  - {drop: r3}
  - {drop: r1}
  - {new: 'byte[55608]', as: k23}
  - {new: 'byte[57280]', as: r6}
  - {new: 'ref[9706]', as: r8}
  - {new: 'byte[156552]'}
  - {new: 'byte[184632]'}
  - {new: 'byte[16376]', as: r2}
  - {new: 'byte[78168]', as: k20}
  - {drop: r9}
  - {drop: k13}
  - {drop: r7}
  - {drop: r4}
  - {drop: k17}
  - {drop: k20}
  - {drop: k8}
  - {new: 'byte[249768]'}
  - expect:
      eden: {used: 249784, capacity: 2097152}
      from: {used: 890992, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 39, full: 0}
      tenuring_threshold: 15
      objects: {k6: {space: from, age: 1}, r0: {space: from, age: 1}, k23: {space: from, age: 1}, r6: {space: from, age: 1}, k12: {space: from, age: 3}}
  - {new: 'byte[16376]', as: k9}
  - {new: 'byte[35424]', as: r5}
  - {new: 'byte[16376]', as: k23}
  - {new: 'ref[4094]', as: k15}
  - {new: 'ref[4094]', as: r3}
  - {new: 'byte[16376]', as: r9}
  - {new: 'byte[58232]', as: r6}
  - {new: 'byte[16376]', as: r3}
  - {new: 'byte[16376]', as: r8}
  - {new: 'byte[75728]', as: r1}
  - {set: 'r0[1952]', to: k1}
  - {new: 'ref[16456]', as: k8}
  - {new: 'byte[284632]'}
  - {new: 'byte[16376]', as: k23}
  - {new: 'byte[56984]', as: r7}
  - {new: 'byte[52056]', as: k13}
  - {new: 'ref[15854]', as: r9}
  - {new: 'byte[64656]', as: k24}
  - {new: 'byte[42416]', as: r6}
  - {drop: r7}
  - {new: 'byte[59128]'}
  - {new: 'ref[17496]', as: r5}
  - {new: 'byte[16376]', as: r2}
  - {new: 'byte[16376]', as: r2}
  - {set: 'r0[3374]', to: r3}
  - {new: 'byte[42824]', as: r2}
  - {new: 'ref[4094]', as: r7}
  - {new: 'byte[16376]', as: r1}
  - {new: 'byte[16376]', as: r6}
  - {new: 'ref[19750]', as: r3}
  - {new: 'byte[58432]'}
  - {drop: r2}
  - {set: 'r5[351]', to: k9}
  - {new: 'byte[58944]', as: r4}
  - {new: 'byte[16376]', as: r3}
  - {new: 'byte[16376]', as: k25}
  - {new: 'ref[20458]', as: r0}
  - {new: 'byte[16376]', as: r5}
  - {new: 'byte[16376]', as: r7}
  - {new: 'byte[16376]', as: k21}
  - {new: 'byte[36664]', as: r0}
  - {new: 'ref[15466]', as: r4}
  - {new: 'byte[64656]', as: k20}
  - {new: 'ref[18210]', as: k0}
  - {new: 'byte[16376]', as: k4}
  - {drop: r7}
  - {drop: k14}
  - {drop: k19}
  - {drop: k3}
  - {drop: k16}
  - {drop: k6}
  - {drop: r8}
  - {drop: k20}
  - {new: 'byte[307904]'}
  - expect:
      eden: {used: 307920, capacity: 2097152}
      from: {used: 766664, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 40, full: 0}
      tenuring_threshold: 15
      objects: {k21: {space: from, age: 1}, k15: {space: from, age: 1}, r6: {space: from, age: 1}, k25: {space: from, age: 1}, k24: {space: from, age: 1}}
  - {new: 'byte[16376]', as: r8}
  - {new: 'byte[16376]', as: k26}
  - {new: 'ref[10510]', as: r0}
  - {new: 'byte[16376]', as: r6}
  - {new: 'byte[16376]', as: k15}
  - {new: 'byte[71568]', as: r5}
  - {new: 'byte[74544]', as: r8}
  - {new: 'byte[16376]', as: k25}
  - {new: 'byte[16376]', as: k14}
  - {drop: r6}
  - {new: 'byte[16376]', as: k14}
  - {new: 'ref[4094]', as: k13}
  - {new: 'byte[16376]', as: k8}
  - {new: 'byte[74744]', as: r2}
  - {new: 'byte[16376]', as: r6}
  - {new: 'byte[46136]', as: r2}
  - {new: 'ref[4094]', as: r8}
  - {new: 'byte[16376]', as: r0}
  - {new: 'byte[16376]', as: k12}
  - {new: 'byte[302752]'}
  - {new: 'ref[4094]', as: k14}
  - {new: 'ref[4094]', as: r8}
  - {new: 'byte[16376]', as: r2}
  - {new: 'ref[13832]', as: r4}
  - {drop: r6}
  - {new: 'byte[65592]', as: r0}
  - {new: 'byte[16376]', as: k18}
  - {new: 'byte[70872]', as: r1}
  - {new: 'byte[57576]', as: r1}
  - {new: 'byte[16376]', as: r8}
  - {new: 'ref[4094]', as: k2}
  - {new: 'byte[16376]', as: r0}
  - {new: 'byte[16376]', as: r0}
  - {new: 'byte[16376]', as: r3}
  - {new: 'byte[224176]'}
  - {new: 'byte[16376]', as: k23}
  - {drop: k25}
  - {drop: k7}
  - {new: 'byte[374168]'}
  - expect:
      eden: {used: 374184, capacity: 2097152}
      from: {used: 742864, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 41, full: 0}
      tenuring_threshold: 15
      objects: {k26: {space: from, age: 1}, k1: {space: from, age: 6}, r3: {space: from, age: 1}, k15: {space: from, age: 1}, k13: {space: from, age: 1}}
  - {new: 'byte[230912]'}
  - {new: 'byte[16376]', as: k1}
  - {new: 'byte[73848]', as: r5}
  - {new: 'byte[16376]', as: r5}
  - {new: 'byte[16376]', as: k21}
  - {new: 'byte[51208]', as: r1}
  - {new: 'byte[62840]', as: r8}
  - {new: 'byte[61672]', as: r2}
  - {new: 'byte[319928]'}
  - {new: 'byte[237160]'}
  - {new: 'byte[9648]'}
  - {new: 'byte[43864]', as: r2}
  - {new: 'byte[110208]'}
  - {new: 'byte[16376]', as: k6}
  - {new: 'byte[203960]'}
  - {new: 'byte[16376]', as: r5}
  - {new: 'ref[17028]', as: r0}
  - {drop: r1}
  - {new: 'ref[20434]', as: r2}
  - {new: 'byte[16376]', as: k1}
  - {new: 'ref[8394]', as: r8}
  - {drop: r9}
  - {new: 'ref[12738]', as: r5}
  - expect:
      eden: {used: 50968, capacity: 2097152}
      from: {used: 693704, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 42, full: 0}
      tenuring_threshold: 15
      objects: {k10: {space: from, age: 7}, k15: {space: from, age: 2}, k0: {space: from, age: 3}, k14: {space: from, age: 2}, k2: {space: from, age: 2}, r5: {space: eden}}
  - {new: 'byte[16376]', as: k7}
  - {set: 'r4[2083]', to: k2}
  - {new: 'byte[16376]', as: r7}
  - {new: 'byte[39024]', as: r2}
  - {new: 'ref[4094]', as: r0}
  - {new: 'byte[16376]', as: r1}
  - {set: 'r4[8135]', to: k9}
  - {new: 'byte[52544]', as: r9}
  - {new: 'ref[9472]', as: r5}
  - {new: 'byte[160400]'}
  - {set: 'r0[1106]', to: r2}
  - {drop: k1}
  - {new: 'ref[4094]', as: r5}
  - {new: 'byte[16376]', as: r8}
  - {new: 'byte[34392]', as: k4}
  - {new: 'byte[65752]', as: r1}
  - {new: 'byte[16376]', as: r3}
  - {new: 'ref[4094]', as: r8}
  - {new: 'byte[226168]'}
  - {new: 'byte[76736]', as: k1}
  - {new: 'byte[349120]'}
  - {new: 'byte[81872]', as: r8}
  - {new: 'byte[16376]', as: r6}
  - {new: 'byte[16376]', as: r0}
  - {new: 'ref[4094]', as: k6}
  - {new: 'ref[12730]', as: r9}
  - {new: 'byte[16376]', as: k4}
  - {new: 'byte[131560]'}
  - {new: 'byte[35232]', as: r3}
  - {new: 'ref[8736]', as: r8}
  - {new: 'byte[16376]', as: r0}
  - {new: 'byte[76600]'}
  - {new: 'byte[33288]', as: k15}
  - {new: 'byte[16376]', as: r2}
  - {new: 'byte[68152]', as: r3}
  - {new: 'byte[64968]', as: r1}
  - {new: 'byte[16376]', as: r6}
  - {new: 'byte[36528]', as: r1}
  - {new: 'byte[16376]', as: r2}
  - {drop: r6}
  - {new: 'ref[5118]'}
  - {drop: r1}
  - {new: 'ref[20140]', as: r8}
  - {drop: k6}
  - {drop: k26}
  - {drop: k24}
  - {new: 'ref[14402]', as: k23}
  - expect:
      eden: {used: 57624, capacity: 2097152}
      from: {used: 738904, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 43, full: 0}
      tenuring_threshold: 15
      objects: {r7: {space: from, age: 1}, k7: {space: from, age: 1}, k1: {space: from, age: 1}, r0: {space: from, age: 1}, k12: {space: from, age: 3}, k23: {space: eden}}
  - {new: 'byte[71704]', as: r0}
  - {new: 'byte[16376]', as: r5}
  - {new: 'ref[4094]', as: r6}
  - {new: 'ref[4094]', as: r0}
  - {new: 'byte[16376]', as: k5}
  - {new: 'byte[46408]', as: r1}
  - {new: 'byte[16376]', as: k14}
  - {set: 'r0[3148]', to: k7}
  - {new: 'byte[65224]', as: r8}
  - {new: 'byte[339608]'}
  - {set: 'r0[2705]', to: r2}
  - {new: 'byte[76600]', as: k13}
  - {new: 'byte[188496]'}
  - {new: 'byte[45800]', as: k6}
  - {new: 'byte[16376]', as: k5}
  - {new: 'byte[282632]'}
  - {new: 'ref[1990]'}
  - {new: 'byte[33240]', as: r8}
  - {new: 'byte[74576]', as: r9}
  - {new: 'byte[16376]', as: r0}
  - {new: 'byte[52016]', as: r3}
  - {new: 'ref[12510]', as: r7}
  - {new: 'byte[72128]', as: r8}
  - {new: 'ref[13468]', as: r8}
  - {new: 'byte[16376]', as: r3}
  - {new: 'byte[16376]', as: r7}
  - {new: 'ref[4094]', as: k25}
  - {new: 'byte[391656]'}
  - {drop: k25}
  - {drop: k14}
  - {drop: k15}
  - {drop: r4}
  - {drop: r1}
  - {new: 'byte[63976]', as: k8}
  - expect:
      eden: {used: 63992, capacity: 2097152}
      from: {used: 759112, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 44, full: 0}
      tenuring_threshold: 15
      objects: {r8: {space: from, age: 1}, r5: {space: from, age: 1}, k10: {space: from, age: 9}, k1: {space: from, age: 2}, r0: {space: from, age: 1}, k8: {space: eden}}
  - {new: 'byte[45016]', as: k14}
  - {new: 'byte[269024]'}
  - {new: 'byte[39328]', as: r1}
  - {new: 'byte[258408]'}
  - {new: 'ref[20582]'}
  - {new: 'byte[16376]', as: r4}
  - {new: 'byte[70144]', as: r9}
  - {new: 'ref[12534]', as: r8}
  - {new: 'byte[78064]', as: k2}
  - {new: 'byte[16376]', as: r5}
  - {new: 'byte[73920]', as: r4}
  - {new: 'byte[286640]'}
  - {new: 'ref[11786]'}
  - {set: 'k0[17293]', to: k13}
  - {new: 'byte[16376]', as: r5}
  - {new: 'ref[17736]', as: r7}
  - {new: 'byte[71416]', as: r0}
  - {new: 'ref[4094]', as: r9}
  - {new: 'byte[37488]', as: r1}
  - {new: 'byte[260816]'}
  - {new: 'byte[64888]', as: r8}
  - {new: 'byte[78392]', as: k7}
  - {new: 'ref[4094]', as: r5}
  - {new: 'byte[41368]', as: k21}
  - {drop: k13}
  - {drop: k2}
  - {drop: r3}
  - {drop: k18}
  - {drop: k23}
  - {drop: k7}
  - {drop: k5}
  - {drop: r9}
  - {new: 'ref[11408]', as: r5}
  - expect:
      eden: {used: 45648, capacity: 2097152}
      from: {used: 894624, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 45, full: 0}
      tenuring_threshold: 15
      objects: {k4: {space: from, age: 3}, k14: {space: from, age: 1}, r6: {space: from, age: 2}, k10: {space: from, age: 10}, k9: {space: from, age: 6}, r5: {space: eden}}
  - {new: 'byte[77640]', as: k10}
  - {new: 'ref[15924]', as: r8}
  - {new: 'ref[4094]', as: k5}
  - {new: 'byte[228896]'}
  - {new: 'byte[16376]', as: r7}
  - {new: 'byte[51160]', as: r8}
  - {new: 'ref[4094]', as: k20}
  - {new: 'byte[35792]', as: k23}
  - {new: 'ref[12544]', as: r4}
  - {drop: k6}
  - {new: 'ref[4094]', as: r1}
  - {new: 'byte[62968]', as: r9}
  - {new: 'ref[4094]', as: k12}
  - {new: 'ref[4094]', as: r0}
  - {new: 'byte[234168]'}
  - {new: 'byte[16376]', as: r0}
  - {new: 'ref[9002]', as: r3}
  - {new: 'ref[4094]', as: r2}
  - {new: 'ref[13604]', as: k23}
  - {new: 'byte[76408]', as: r4}
  - {new: 'byte[51168]', as: r8}
  - {set: 'r3[1754]', to: r5}
  - {new: 'ref[4094]', as: k5}
  - {new: 'byte[16376]', as: r9}
  - {new: 'byte[16376]', as: r9}
  - {new: 'byte[16376]', as: r8}
  - {new: 'byte[81208]', as: k21}
  - {new: 'byte[46312]', as: r9}
  - {new: 'byte[16376]', as: r9}
  - {new: 'byte[62712]', as: r7}
  - {drop: r9}
  - {new: 'ref[20360]', as: k9}
  - {new: 'byte[16376]', as: r0}
  - {new: 'ref[4094]', as: k9}
  - {new: 'byte[50424]', as: k13}
  - {new: 'byte[39336]', as: r1}
  - {new: 'ref[4094]', as: r2}
  - {new: 'ref[4094]', as: r0}
  - {new: 'byte[51344]', as: r8}
  - {new: 'byte[16376]', as: k24}
  - {new: 'byte[16376]', as: k1}
  - {set: 'r2[3050]', to: r6}
  - {new: 'byte[53840]', as: r9}
  - {new: 'ref[14832]', as: k11}
  - {new: 'ref[19794]', as: r1}
  - {new: 'byte[16376]', as: r8}
  - {drop: r3}
  - {new: 'ref[4094]', as: k22}
  - {new: 'byte[16376]', as: r3}
  - {drop: k24}
  - {drop: k4}
  - {drop: k14}
  - {drop: r7}
  - {drop: r4}
  - {drop: k12}
  - {drop: k13}
  - {new: 'byte[331664]'}
  - expect:
      eden: {used: 331680, capacity: 2097152}
      from: {used: 828736, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 46, full: 0}
      tenuring_threshold: 15
      objects: {r2: {space: from, age: 1}, k9: {space: from, age: 1}, k21: {space: from, age: 1}, r3: {space: from, age: 1}, r1: {space: from, age: 1}}
  - {new: 'ref[17586]', as: r1}
  - {new: 'byte[52808]', as: r4}
  - {new: 'byte[138912]'}
  - {new: 'byte[41176]', as: r8}
  - {new: 'byte[47680]', as: r2}
  - {new: 'byte[65936]', as: k21}
  - {new: 'byte[41704]', as: k19}
  - {new: 'byte[16376]', as: r4}
  - {new: 'byte[70936]', as: r3}
  - {new: 'byte[16376]', as: k10}
  - {new: 'byte[69304]', as: r3}
  - {new: 'byte[16376]', as: k0}
  - {new: 'ref[4094]', as: k23}
  - {new: 'ref[4094]', as: r9}
  - {new: 'byte[79032]', as: r9}
  - {new: 'ref[16230]', as: r4}
  - {new: 'byte[16376]', as: r7}
  - {drop: r2}
  - {new: 'byte[32840]', as: r5}
  - {new: 'byte[80336]', as: r9}
  - {new: 'ref[9488]', as: r7}
  - {new: 'byte[260280]'}
  - {new: 'byte[16376]', as: r2}
  - {new: 'byte[43168]', as: r6}
  - {new: 'byte[16376]', as: r1}
  - {new: 'ref[11508]', as: k0}
  - {set: 'k5[3131]', to: k21}
  - {new: 'byte[16376]', as: r7}
  - {new: 'byte[16376]', as: k17}
  - {new: 'byte[56800]', as: k16}
  - {drop: r7}
  - {new: 'byte[34992]', as: k17}
  - {new: 'byte[16376]', as: r5}
  - {new: 'byte[186512]'}
  - {new: 'byte[47664]', as: r3}
  - {new: 'byte[48880]', as: r2}
  - expect:
      eden: {used: 48896, capacity: 2097152}
      from: {used: 826536, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 47, full: 0}
      tenuring_threshold: 15
      objects: {k17: {space: from, age: 1}, k22: {space: from, age: 2}, r6: {space: from, age: 1}, r5: {space: from, age: 1}, r3: {space: from, age: 1}, r2: {space: eden}}
  - {new: 'byte[52792]', as: k25}
  - {new: 'byte[16376]', as: k1}
  - {new: 'byte[81304]', as: r3}
  - {new: 'byte[16376]', as: k2}
  - {new: 'ref[4094]', as: k26}
  - {new: 'byte[64640]', as: r8}
  - {new: 'byte[36904]', as: r9}
  - {new: 'byte[16376]', as: r5}
  - {drop: r2}
  - {new: 'ref[20380]'}
  - {new: 'ref[17070]', as: r3}
  - {new: 'byte[369936]'}
  - {new: 'byte[50032]', as: k9}
  - {new: 'ref[4094]', as: r1}
  - {new: 'byte[44632]', as: r9}
  - {new: 'byte[372632]'}
  - {new: 'byte[45840]', as: k1}
  - {new: 'byte[33560]', as: r3}
  - {new: 'ref[11626]', as: r1}
  - {new: 'byte[36584]', as: k13}
  - {new: 'byte[55232]', as: r5}
  - {new: 'ref[4094]', as: r0}
  - {new: 'byte[16376]', as: r4}
  - {new: 'byte[16376]', as: r7}
  - {drop: r9}
  - {new: 'byte[16376]', as: r3}
  - {new: 'ref[19648]', as: r1}
  - {new: 'byte[16376]', as: r2}
  - {new: 'byte[16376]', as: k11}
  - {new: 'byte[73552]', as: r6}
  - {new: 'byte[81504]', as: k18}
  - {drop: r8}
  - {new: 'ref[10888]', as: r1}
  - {new: 'ref[16304]', as: r8}
  - {new: 'byte[16376]', as: k17}
  - {new: 'byte[54968]', as: r4}
  - {drop: k18}
  - {drop: k22}
  - {drop: k5}
  - {drop: k13}
  - {drop: k11}
  - {drop: r3}
  - {new: 'byte[14592]'}
  - expect:
      eden: {used: 14608, capacity: 2097152}
      from: {used: 863368, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 48, full: 0}
      tenuring_threshold: 15
      objects: {r2: {space: from, age: 1}, r1: {space: from, age: 1}, k26: {space: from, age: 1}, r8: {space: from, age: 1}, k19: {space: from, age: 2}}
  - {new: 'byte[16376]', as: r5}
  - {new: 'ref[4094]', as: r9}
  - {new: 'byte[66960]', as: k13}
  - {new: 'byte[16376]', as: r6}
  - {new: 'byte[16376]', as: k11}
  - {drop: r4}
  - {new: 'ref[4094]', as: k20}
  - {new: 'byte[16376]', as: k10}
  - {new: 'ref[4094]', as: r1}
  - {new: 'byte[165552]'}
  - {new: 'byte[16376]', as: r8}
  - {new: 'byte[36496]', as: r1}
  - {new: 'byte[160320]'}
  - {new: 'byte[59792]', as: r3}
  - {set: 'r9[843]', to: k0}
  - {new: 'byte[16376]', as: r6}
  - {new: 'byte[66584]', as: r9}
  - {new: 'ref[12086]', as: r3}
  - {new: 'byte[339928]'}
  - {new: 'byte[38736]', as: r5}
  - {new: 'ref[4094]', as: r8}
  - {new: 'ref[4094]', as: r3}
  - {new: 'byte[66872]', as: k5}
  - {new: 'byte[42128]', as: r5}
  - {drop: r1}
  - {new: 'ref[4094]', as: r8}
  - {new: 'byte[50696]', as: k7}
  - {new: 'byte[16376]', as: k26}
  - {new: 'ref[8702]', as: r5}
  - {new: 'byte[37504]', as: r4}
  - {new: 'byte[83256]'}
  - {new: 'ref[4094]', as: r2}
  - {new: 'ref[4094]', as: r1}
  - {new: 'byte[16376]', as: r9}
  - {new: 'ref[4094]', as: k9}
  - {new: 'byte[16376]', as: r9}
  - {new: 'ref[4094]', as: r9}
  - {new: 'byte[26888]'}
  - {new: 'byte[64816]', as: r5}
  - {new: 'byte[33840]', as: k4}
  - {new: 'byte[16376]', as: k13}
  - {new: 'ref[19030]', as: r8}
  - {drop: r8}
  - {new: 'byte[16376]', as: r8}
  - {set: 'r9[3293]', to: r7}
  - {new: 'ref[4094]', as: k12}
  - {new: 'ref[4094]', as: r9}
  - {drop: r4}
  - {new: 'byte[71544]', as: k15}
  - {drop: k11}
  - {drop: k0}
  - {drop: r7}
  - {drop: r1}
  - {drop: r8}
  - {drop: r0}
  - {drop: k1}
  - {new: 'byte[334408]'}
  - expect:
      eden: {used: 334424, capacity: 2097152}
      from: {used: 782232, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 49, full: 0}
      tenuring_threshold: 15
      objects: {k13: {space: from, age: 1}, k25: {space: from, age: 2}, k19: {space: from, age: 3}, r3: {space: from, age: 1}, k23: {space: from, age: 3}}
  - {new: 'byte[16376]', as: r3}
  - {new: 'byte[183384]'}
  - {new: 'byte[240656]'}
  - {new: 'byte[244552]'}
  - {new: 'ref[13152]', as: k22}
  - {new: 'byte[364968]'}
  - {new: 'byte[79360]', as: r8}
  - {new: 'byte[136120]'}
  - {new: 'ref[12922]', as: r1}
  - {new: 'byte[16376]', as: r6}
  - {new: 'byte[265520]'}
  - {drop: r2}
  - {drop: k2}
  - {drop: k23}
  - {drop: k19}
  - {drop: k25}
  - {new: 'byte[271256]'}
  - expect:
      eden: {used: 271272, capacity: 2097152}
      from: {used: 822232, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 50, full: 0}
      tenuring_threshold: 15
      objects: {k9: {space: from, age: 2}, k4: {space: from, age: 2}, r3: {space: from, age: 1}, r1: {space: from, age: 1}, r6: {space: from, age: 1}}
  - {new: 'ref[13964]', as: r7}
  - {new: 'ref[18880]', as: k18}
  - {new: 'ref[4094]', as: r1}
  - {new: 'byte[16376]', as: r1}
  - {new: 'byte[46896]'}
  - {drop: r5}
  - {new: 'byte[65288]', as: r4}
  - {new: 'byte[16376]', as: r2}
  - {new: 'byte[284040]'}
  - {new: 'byte[42552]', as: r4}
  - {set: 'r7[1145]', to: r8}
  - {new: 'byte[309528]'}
  - {new: 'byte[40928]', as: r3}
  - {new: 'byte[33936]', as: k24}
  - {new: 'byte[16376]', as: r2}
  - {new: 'byte[55328]', as: r1}
  - {new: 'ref[15080]', as: r2}
  - {new: 'ref[4094]', as: r8}
  - {new: 'ref[4094]', as: k15}
  - {new: 'byte[136600]'}
  - {new: 'byte[240880]'}
  - {new: 'byte[16376]', as: r9}
  - {new: 'byte[59096]'}
  - {new: 'byte[43280]'}
  - {drop: r3}
  - {new: 'ref[4094]', as: r1}
  - {new: 'ref[13346]', as: r7}
  - {new: 'byte[60528]', as: r1}
  - {new: 'byte[16376]', as: r7}
  - {drop: k9}
  - {drop: k22}
  - {new: 'byte[32848]', as: r2}
  - expect:
      eden: {used: 32864, capacity: 2097152}
      from: {used: 791464, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 51, full: 0}
      tenuring_threshold: 15
      objects: {k16: {space: from, age: 5}, r9: {space: from, age: 1}, k4: {space: from, age: 3}, k17: {space: from, age: 4}, r2: {space: eden}}
  - {new: 'byte[16376]', as: r6}
  - {new: 'ref[4094]', as: r6}
  - {new: 'byte[16376]', as: r0}
  - {new: 'byte[60944]', as: k11}
  - {new: 'byte[156280]'}
  - {drop: r9}
  - {new: 'byte[191584]'}
  - {new: 'byte[16376]', as: k7}
  - {new: 'byte[53880]', as: k13}
  - {new: 'ref[14832]', as: r7}
  - {new: 'ref[13182]', as: k16}
  - {new: 'byte[16376]', as: k11}
  - {new: 'ref[18528]', as: k6}
  - {new: 'byte[45952]', as: k4}
  - {new: 'ref[8766]', as: k5}
  - {drop: r1}
  - {new: 'byte[99600]'}
  - {new: 'byte[56400]', as: r3}
  - {new: 'byte[313112]'}
  - {new: 'byte[16376]', as: k20}
  - {new: 'byte[72168]', as: r5}
  - {new: 'ref[22066]'}
  - {new: 'byte[214872]'}
  - {new: 'byte[16376]', as: r3}
  - {new: 'ref[4094]', as: r3}
  - {new: 'byte[64408]', as: r8}
  - {new: 'byte[59192]', as: r5}
  - {new: 'byte[72576]', as: r9}
  - {new: 'byte[40992]', as: r2}
  - {new: 'ref[18242]', as: r0}
  - {drop: k16}
  - {drop: k7}
  - {drop: r9}
  - {drop: k12}
  - {drop: r6}
  - {drop: k17}
  - {new: 'ref[15552]', as: k3}
  - expect:
      eden: {used: 62224, capacity: 2097152}
      from: {used: 886392, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 52, full: 0}
      tenuring_threshold: 15
      objects: {r4: {space: from, age: 2}, r8: {space: from, age: 1}, k13: {space: from, age: 1}, k26: {space: from, age: 4}, k5: {space: from, age: 1}, k3: {space: eden}}
  - {new: 'byte[230064]'}
  - {new: 'byte[44976]', as: r4}
  - {set: 'k15[4074]', to: k18}
  - {drop: r4}
  - {new: 'byte[61392]', as: r6}
  - {new: 'byte[52400]', as: r2}
  - {new: 'byte[80928]', as: r8}
  - {new: 'byte[34112]', as: r9}
  - {new: 'byte[249992]'}
  - {drop: r8}
  - {new: 'byte[64656]', as: k3}
  - {new: 'byte[16376]', as: r0}
  - {drop: r0}
  - {new: 'ref[11132]', as: k14}
  - {new: 'byte[114456]'}
  - {new: 'byte[16376]', as: r2}
  - {new: 'ref[4094]', as: r9}
  - {new: 'byte[52504]', as: r7}
  - {new: 'byte[62240]', as: r1}
  - {new: 'byte[16376]', as: k22}
  - {new: 'byte[33624]', as: k0}
  - {new: 'byte[16376]', as: k13}
  - {new: 'byte[16376]', as: r4}
  - {new: 'ref[4094]', as: k16}
  - {new: 'byte[61016]', as: r9}
  - {new: 'byte[33688]', as: r5}
  - {new: 'byte[228192]'}
  - {new: 'ref[19016]', as: r6}
  - {new: 'byte[38128]', as: r5}
  - {new: 'byte[42512]', as: r1}
  - {new: 'byte[56640]', as: k3}
  - {drop: r2}
  - {drop: r4}
  - {new: 'byte[16376]', as: r0}
  - {new: 'ref[20114]', as: r0}
  - {new: 'byte[70800]', as: r6}
  - {drop: r7}
  - {new: 'byte[75744]', as: r4}
  - {drop: r4}
  - {drop: k3}
  - {drop: k21}
  - {new: 'ref[4094]', as: r8}
  - expect:
      eden: {used: 16392, capacity: 2097152}
      from: {used: 847360, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 53, full: 0}
      tenuring_threshold: 15
      objects: {k6: {space: from, age: 2}, r6: {space: from, age: 1}, r5: {space: from, age: 1}, k20: {space: from, age: 2}, r9: {space: from, age: 1}, r8: {space: eden}}
  - {new: 'byte[71936]', as: r6}
  - {new: 'byte[308984]'}
  - {new: 'byte[388872]'}
  - {new: 'ref[4094]', as: k4}
  - {new: 'byte[16376]', as: k9}
  - {new: 'byte[81176]', as: k7}
  - {new: 'ref[4094]', as: r4}
  - {new: 'byte[114592]'}
  - {new: 'byte[16376]', as: r1}
  - {new: 'byte[48776]', as: r7}
  - {drop: r7}
  - {new: 'byte[16376]', as: k14}
  - {new: 'byte[353032]'}
  - {new: 'ref[9758]', as: r6}
  - {new: 'byte[37752]', as: k14}
  - {new: 'byte[16376]', as: r4}
  - {new: 'byte[43480]', as: r7}
  - {new: 'byte[68136]', as: r7}
  - {new: 'ref[12350]', as: r1}
  - {new: 'byte[292104]'}
  - {drop: r9}
  - {new: 'byte[60816]', as: r8}
  - {new: 'byte[16376]', as: k6}
  - {set: 'k15[2873]', to: k10}
  - {drop: r3}
  - {drop: r5}
  - {drop: r6}
  - {new: 'byte[51400]', as: r1}
  - expect:
      eden: {used: 51416, capacity: 2097152}
      from: {used: 816736, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 54, full: 0}
      tenuring_threshold: 15
      objects: {r4: {space: from, age: 1}, k5: {space: from, age: 3}, k10: {space: from, age: 6}, k14: {space: from, age: 1}, k6: {space: from, age: 1}, r1: {space: eden}}
  - {drop: k14}
  - {new: 'ref[11986]', as: r4}
  - {set: 'k16[3866]', to: k7}
  - {drop: r0}
  - {new: 'byte[138112]'}
  - {new: 'byte[354088]'}
  - {new: 'ref[18520]', as: r4}
  - {new: 'byte[16376]', as: r4}
  - {new: 'byte[16376]', as: k10}
  - {new: 'byte[71528]', as: r1}
  - {new: 'byte[72016]', as: r6}
  - {new: 'byte[16376]', as: r6}
  - {new: 'ref[4094]', as: r4}
  - {new: 'ref[10074]', as: k23}
  - {new: 'ref[15396]', as: r6}
  - {new: 'byte[65832]', as: k22}
  - {new: 'byte[16376]', as: k1}
  - {new: 'byte[16376]', as: r0}
  - {new: 'byte[122320]'}
  - {new: 'byte[16376]', as: r3}
  - {new: 'byte[55152]', as: r6}
  - {drop: k7}
  - {drop: r4}
  - {new: 'byte[127624]'}
  - {new: 'byte[39496]', as: r0}
  - {new: 'ref[4094]', as: r1}
  - {new: 'byte[62296]', as: k23}
  - {new: 'byte[78456]', as: r3}
  - {new: 'byte[155344]'}
  - {new: 'byte[56672]', as: k22}
  - {new: 'byte[229184]'}
  - {drop: k18}
  - {drop: k15}
  - {drop: k16}
  - {new: 'byte[271008]'}
  - expect:
      eden: {used: 271024, capacity: 2097152}
      from: {used: 751720, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 55, full: 0}
      tenuring_threshold: 15
      objects: {k1: {space: from, age: 1}, r1: {space: from, age: 1}, k8: {space: from, age: 11}, k5: {space: from, age: 4}, k22: {space: from, age: 1}}
  - {new: 'ref[12192]', as: k0}
  - {new: 'byte[303384]'}
  - {new: 'byte[68832]', as: r3}
  - {new: 'byte[71872]', as: r3}
  - {new: 'ref[13308]', as: r5}
  - {new: 'byte[16376]', as: k2}
  - {new: 'byte[44936]', as: k18}
  - {new: 'byte[16376]', as: k20}
  - {new: 'byte[16376]', as: r4}
  - {new: 'ref[4094]', as: r8}
  - {new: 'ref[18848]', as: r6}
  - {new: 'ref[24170]'}
  - {new: 'ref[8582]', as: r7}
  - {new: 'ref[8808]', as: r0}
  - {new: 'byte[78800]', as: k7}
  - {drop: r7}
  - {new: 'byte[16376]', as: r0}
  - {new: 'byte[181520]'}
  - {new: 'byte[66208]', as: r2}
  - {new: 'ref[4094]', as: k4}
  - {new: 'byte[106544]'}
  - {new: 'byte[35960]', as: r1}
  - {new: 'ref[19708]', as: k4}
  - {new: 'byte[50016]', as: r7}
  - {new: 'ref[4094]', as: r8}
  - {new: 'byte[16376]', as: r4}
  - {drop: r3}
  - {new: 'byte[53136]', as: r2}
  - {new: 'byte[60592]', as: k20}
  - {new: 'byte[50280]', as: r0}
  - {new: 'byte[16376]', as: k10}
  - {new: 'ref[15562]', as: r9}
  - {new: 'ref[4094]', as: r3}
  - {drop: k13}
  - {drop: k7}
  - {drop: k20}
  - {drop: k11}
  - {drop: k1}
  - {drop: k4}
  - {new: 'ref[4094]', as: r4}
  - expect:
      eden: {used: 16392, capacity: 2097152}
      from: {used: 857272, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 56, full: 0}
      tenuring_threshold: 15
      objects: {k10: {space: from, age: 1}, k6: {space: from, age: 3}, r4: {space: eden}, r8: {space: from, age: 1}, r9: {space: from, age: 1}}
  - {set: 'r4[3175]', to: r8}
  - {new: 'byte[65576]', as: r4}
  - {new: 'byte[16376]', as: r6}
  - {new: 'byte[33824]', as: r4}
  - {drop: r2}
  - {new: 'byte[38936]', as: r7}
  - {new: 'byte[369752]'}
  - {new: 'byte[78368]', as: r0}
  - {new: 'ref[11808]', as: r1}
  - {new: 'byte[16376]', as: r0}
  - {new: 'byte[38944]', as: k26}
  - {drop: r7}
  - {drop: r1}
  - {new: 'byte[16376]', as: k15}
  - {new: 'byte[73688]', as: k17}
  - {new: 'byte[58616]', as: r9}
  - {new: 'ref[4094]', as: r1}
  - {new: 'ref[9590]', as: k5}
  - {new: 'byte[196064]'}
  - {new: 'ref[10924]', as: r9}
  - {new: 'byte[84008]'}
  - {new: 'byte[46200]', as: k17}
  - {set: 'r5[11702]', to: k15}
  - {set: 'r8[1005]', to: k8}
  - {new: 'byte[46448]', as: r2}
  - {new: 'byte[79656]', as: r6}
  - {new: 'byte[65136]', as: r0}
  - {new: 'byte[16376]', as: r2}
  - {new: 'byte[60104]', as: r1}
  - {new: 'byte[148256]'}
  - {new: 'byte[16376]', as: k20}
  - {new: 'byte[59392]', as: r9}
  - {new: 'byte[50888]', as: r9}
  - {new: 'byte[16376]', as: k16}
  - {new: 'ref[18204]', as: k3}
  - {new: 'byte[16376]', as: r8}
  - {new: 'byte[72664]', as: k4}
  - {new: 'byte[55208]', as: r8}
  - {drop: k3}
  - {drop: k20}
  - {drop: r5}
  - {drop: k16}
  - {drop: k9}
  - {drop: k17}
  - {new: 'byte[49728]', as: r3}
  - expect:
      eden: {used: 49744, capacity: 2097152}
      from: {used: 903960, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 57, full: 0}
      tenuring_threshold: 15
      objects: {r2: {space: from, age: 1}, k10: {space: from, age: 2}, k18: {space: from, age: 2}, r3: {space: eden}, r8: {space: from, age: 1}}
  - {new: 'byte[333896]'}
  - {new: 'ref[18648]', as: r3}
  - {new: 'ref[15292]', as: r1}
  - {new: 'byte[16376]', as: k18}
  - {new: 'byte[71032]', as: k20}
  - {new: 'byte[62336]', as: k8}
  - {new: 'byte[16376]', as: r3}
  - {new: 'ref[4094]', as: r6}
  - {new: 'ref[4094]', as: k15}
  - {new: 'byte[79512]', as: r4}
  - {drop: r3}
  - {new: 'byte[16376]', as: r1}
  - {new: 'byte[16376]', as: r8}
  - {new: 'byte[16376]', as: r6}
  - {new: 'byte[143344]'}
  - {new: 'byte[247248]'}
  - {new: 'byte[81632]', as: r6}
  - {new: 'byte[221584]'}
  - {new: 'ref[4094]', as: r3}
  - {new: 'byte[237256]'}
  - {new: 'ref[15586]', as: r3}
  - {drop: r8}
  - {new: 'byte[16376]', as: r1}
  - {drop: k26}
  - {new: 'byte[310000]'}
  - expect:
      eden: {used: 310016, capacity: 2097152}
      from: {used: 900528, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 58, full: 0}
      tenuring_threshold: 15
      objects: {r9: {space: from, age: 2}, r4: {space: from, age: 1}, k0: {space: from, age: 3}, r6: {space: from, age: 1}, k4: {space: from, age: 2}}
  - {new: 'ref[4094]', as: k2}
  - {new: 'ref[4094]', as: r4}
  - {new: 'ref[9928]', as: r9}
  - {new: 'byte[281616]'}
  - {new: 'byte[85640]'}
  - {new: 'byte[364440]'}
  - {new: 'ref[4094]', as: r6}
  - {new: 'byte[45376]', as: r2}
  - {new: 'ref[11352]', as: r7}
  - {new: 'ref[8248]', as: r0}
  - {new: 'ref[20408]', as: r0}
  - {new: 'byte[16376]', as: r3}
  - {new: 'ref[18708]', as: r9}
  - {new: 'byte[16376]', as: r2}
  - {new: 'byte[16376]', as: r2}
  - {new: 'byte[59344]', as: r4}
  - {new: 'ref[18048]', as: k21}
  - {new: 'ref[14458]', as: k23}
  - {new: 'byte[81168]', as: r6}
  - {new: 'byte[66504]', as: r2}
  - {new: 'byte[16376]', as: k6}
  - {new: 'byte[49392]', as: r9}
  - {new: 'byte[58912]', as: k2}
  - {new: 'byte[52440]', as: r8}
  - {new: 'byte[58896]', as: k4}
  - {drop: r1}
  - {drop: k22}
  - {drop: r7}
  - {drop: k4}
  - {new: 'byte[78584]', as: r8}
  - expect:
      eden: {used: 78600, capacity: 2097152}
      from: {used: 916032, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 59, full: 0}
      tenuring_threshold: 15
      objects: {k24: {space: from, age: 9}, k18: {space: from, age: 2}, k6: {space: from, age: 1}, k2: {space: from, age: 1}, r4: {space: from, age: 1}, r8: {space: eden}}
  - {new: 'ref[11506]', as: r4}
  - {new: 'byte[39888]', as: r0}
  - {new: 'byte[40376]', as: r2}
  - {new: 'byte[16376]', as: k20}
  - {new: 'byte[66456]', as: r5}
  - {new: 'ref[17348]', as: r3}
  - {new: 'byte[16376]', as: r3}
  - {new: 'byte[16376]', as: r4}
  - {new: 'ref[16410]', as: r9}
  - {new: 'byte[16376]', as: r1}
  - {new: 'byte[271968]'}
  - {new: 'ref[15394]', as: r2}
  - {drop: k2}
  - {new: 'byte[16376]', as: r6}
  - {drop: r1}
  - {new: 'byte[67880]', as: r5}
  - {new: 'byte[44520]', as: r8}
  - {new: 'byte[367312]'}
  - {new: 'ref[14956]', as: k20}
  - {drop: r8}
  - {new: 'byte[167536]'}
  - {new: 'ref[1926]'}
  - {new: 'byte[16376]', as: r4}
  - {new: 'ref[15426]', as: r0}
  - {drop: r5}
  - {new: 'byte[37296]', as: k11}
  - {new: 'byte[62960]', as: r9}
  - {new: 'byte[16376]', as: r5}
  - {new: 'byte[385920]'}
  - expect:
      eden: {used: 385936, capacity: 2097152}
      from: {used: 728096, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 60, full: 0}
      tenuring_threshold: 15
      objects: {r6: {space: from, age: 1}, k23: {space: from, age: 2}, k6: {space: from, age: 2}, k20: {space: from, age: 1}, k21: {space: from, age: 2}}
  - {new: 'byte[16376]', as: r2}
  - {new: 'ref[4094]', as: r5}
  - {new: 'byte[51712]', as: r4}
  - {new: 'byte[16376]', as: r3}
  - {new: 'byte[328920]'}
  - {new: 'byte[16376]', as: r7}
  - {new: 'byte[51344]', as: r9}
  - {new: 'byte[16376]', as: r9}
  - {new: 'byte[220288]'}
  - {new: 'byte[49400]', as: k19}
  - {new: 'ref[4094]', as: r7}
  - {new: 'byte[33120]', as: r6}
  - {new: 'byte[387240]'}
  - {new: 'byte[16376]', as: r1}
  - {new: 'ref[4094]', as: k17}
  - {new: 'byte[38232]', as: r5}
  - {new: 'byte[16376]', as: r0}
  - {new: 'byte[189112]'}
  - {new: 'byte[53944]', as: r9}
  - {new: 'byte[16376]', as: k7}
  - {new: 'byte[66912]', as: r6}
  - {new: 'ref[18296]', as: r2}
  - {drop: k7}
  - {drop: k15}
  - {new: 'ref[12600]'}
  - expect:
      eden: {used: 50416, capacity: 2097152}
      from: {used: 875288, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 61, full: 0}
      tenuring_threshold: 15
      objects: {r4: {space: from, age: 1}, k19: {space: from, age: 1}, r5: {space: from, age: 1}, r3: {space: from, age: 1}, r6: {space: from, age: 1}}
  - {drop: k17}
  - {new: 'ref[16872]', as: r9}
  - {new: 'byte[244632]'}
  - {new: 'byte[69440]', as: k23}
  - {new: 'byte[59240]', as: r4}
  - {new: 'ref[4094]', as: r3}
  - {new: 'byte[43376]', as: k2}
  - {new: 'ref[14928]', as: r5}
  - {new: 'byte[65128]', as: r1}
  - {drop: r5}
  - {set: 'r3[716]', to: r7}
  - {new: 'byte[16376]', as: r9}
  - {new: 'byte[283880]'}
  - {new: 'byte[72248]', as: k11}
  - {new: 'byte[78408]'}
  - {new: 'byte[16376]', as: r4}
  - {new: 'byte[16376]', as: r9}
  - {new: 'byte[60416]', as: k7}
  - {new: 'byte[16376]', as: k24}
  - {new: 'byte[16376]', as: r5}
  - {new: 'byte[16376]', as: k15}
  - {new: 'ref[26628]'}
  - {new: 'byte[57632]', as: k14}
  - {new: 'byte[36768]', as: r3}
  - {set: 'r2[7301]', to: k21}
  - {new: 'ref[19900]', as: r1}
  - {new: 'byte[16376]', as: r4}
  - {new: 'ref[4094]', as: r7}
  - {new: 'byte[74672]', as: k0}
  - {new: 'byte[48448]', as: k13}
  - {new: 'ref[11724]', as: k5}
  - {new: 'ref[4094]', as: r0}
  - {new: 'byte[80304]', as: k2}
  - {new: 'byte[35016]', as: r1}
  - {new: 'byte[167472]'}
  - {drop: k14}
  - {drop: r6}
  - {drop: r1}
  - {drop: k2}
  - {drop: r0}
  - {drop: k23}
  - {new: 'byte[205264]'}
  - expect:
      eden: {used: 205280, capacity: 2097152}
      from: {used: 804088, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 62, full: 0}
      tenuring_threshold: 15
      objects: {k5: {space: from, age: 1}, k20: {space: from, age: 3}, r5: {space: from, age: 1}, r4: {space: from, age: 1}, r3: {space: from, age: 1}}
  - {new: 'ref[8756]', as: r9}
  - {new: 'byte[16376]', as: r2}
  - {new: 'byte[39136]', as: r0}
  - {new: 'ref[19768]', as: k11}
  - {new: 'byte[218264]'}
  - {new: 'ref[13512]', as: k10}
  - {new: 'byte[61248]', as: r2}
  - {new: 'ref[15108]', as: r2}
  - {new: 'ref[10362]', as: k10}
  - {new: 'byte[37000]', as: r8}
  - {new: 'byte[58576]', as: r2}
  - {new: 'byte[227536]'}
  - {drop: r2}
  - {new: 'byte[331352]'}
  - {new: 'byte[16376]', as: r5}
  - {new: 'ref[16774]', as: k26}
  - {drop: r8}
  - {new: 'byte[16376]', as: k8}
  - {new: 'byte[16376]', as: k17}
  - {new: 'byte[68624]', as: r7}
  - {new: 'byte[16376]', as: r7}
  - {new: 'byte[16376]', as: k1}
  - {new: 'byte[40936]', as: r6}
  - {new: 'ref[4094]', as: r7}
  - {drop: r9}
  - {new: 'byte[34104]', as: r2}
  - {set: 'k26[4589]', to: r5}
  - {new: 'byte[41128]', as: r5}
  - {drop: k18}
  - {new: 'ref[12806]', as: k19}
  - {new: 'byte[16376]', as: r9}
  - {new: 'ref[19864]', as: r9}
  - {drop: r5}
  - {new: 'byte[16376]', as: r2}
  - {new: 'byte[16376]', as: k7}
  - {new: 'ref[4094]', as: r6}
  - {new: 'ref[19004]', as: r3}
  - {drop: r3}
  - {drop: k10}
  - {new: 'byte[70112]', as: r3}
  - expect:
      eden: {used: 70128, capacity: 2097152}
      from: {used: 814880, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 63, full: 0}
      tenuring_threshold: 15
      objects: {k24: {space: from, age: 2}, r4: {space: from, age: 2}, k19: {space: from, age: 1}, r9: {space: from, age: 1}, k15: {space: from, age: 2}, r3: {space: eden}}
  - {new: 'byte[107312]'}
  - {new: 'byte[45392]', as: r3}
  - {drop: r4}
  - {new: 'byte[375976]'}
  - {new: 'byte[268592]'}
  - {new: 'byte[42720]', as: k0}
  - {new: 'byte[80912]', as: r1}
  - {new: 'byte[40800]', as: r9}
  - {new: 'byte[259664]'}
  - {new: 'ref[4094]', as: r3}
  - {new: 'byte[16376]', as: r4}
  - {new: 'ref[4094]', as: r3}
  - {new: 'byte[16376]', as: k0}
  - {new: 'byte[54320]', as: r2}
  - {new: 'ref[19500]', as: r9}
  - {new: 'byte[48320]', as: r3}
  - {new: 'byte[16376]', as: k9}
  - {new: 'byte[16376]', as: r8}
  - {new: 'byte[16376]', as: k25}
  - {set: 'r7[2692]', to: k26}
  - {new: 'byte[342968]'}
  - {new: 'byte[53216]', as: r5}
  - {new: 'byte[35664]', as: k2}
  - {new: 'byte[71056]', as: k14}
  - {drop: r9}
  - {drop: k11}
  - {drop: k24}
  - {drop: k17}
  - {drop: r2}
  - {drop: r1}
  - {drop: k25}
  - {new: 'byte[16376]', as: k18}
  - expect:
      eden: {used: 16392, capacity: 2097152}
      from: {used: 789952, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 64, full: 0}
      tenuring_threshold: 15
      objects: {k9: {space: from, age: 1}, k1: {space: from, age: 2}, r0: {space: from, age: 2}, r3: {space: from, age: 1}, r4: {space: from, age: 1}, k18: {space: eden}}
  - {drop: k9}
  - {new: 'ref[14876]', as: k8}
  - {drop: r0}
  - {new: 'byte[237592]'}
  - {new: 'byte[39680]', as: r6}
  - {new: 'byte[77776]', as: r0}
  - {new: 'byte[16376]', as: k16}
  - {new: 'byte[16376]', as: r3}
  - {new: 'byte[72360]', as: r1}
  - {new: 'byte[152200]'}
  - {new: 'ref[12924]', as: r1}
  - {drop: r3}
  - {new: 'byte[16376]', as: r8}
  - {new: 'byte[66200]', as: r9}
  - {new: 'byte[16376]', as: k3}
  - {new: 'byte[78664]', as: r8}
  - {new: 'byte[62408]', as: r3}
  - {new: 'byte[38688]', as: r2}
  - {new: 'byte[116080]'}
  - {new: 'byte[42520]', as: r7}
  - {new: 'byte[73344]', as: k14}
  - {new: 'byte[16376]', as: k15}
  - {new: 'ref[18704]', as: r5}
  - {new: 'byte[16376]', as: r7}
  - {new: 'byte[41168]', as: r0}
  - {new: 'byte[54024]', as: k4}
  - {new: 'byte[16376]', as: r7}
  - {new: 'byte[46992]', as: k23}
  - {new: 'byte[50832]', as: r5}
  - {new: 'byte[47552]', as: k4}
  - {new: 'byte[74968]', as: k15}
  - {new: 'ref[16598]', as: r2}
  - {new: 'byte[52352]', as: k10}
  - {new: 'ref[10458]', as: r4}
  - {new: 'byte[73184]', as: r3}
  - {new: 'byte[81768]', as: r9}
  - {new: 'byte[16376]', as: r3}
  - {new: 'byte[72664]', as: k10}
  - {drop: k21}
  - {drop: r0}
  - {drop: k13}
  - {drop: k15}
  - {drop: k2}
  - {drop: k5}
  - {drop: r4}
  - {drop: k3}
  - {drop: k6}
  - {drop: k10}
  - {drop: r9}
  - {new: 'byte[204024]'}
  - expect:
      eden: {used: 204040, capacity: 2097152}
      from: {used: 824128, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 65, full: 0}
      tenuring_threshold: 15
      objects: {k7: {space: from, age: 3}, r8: {space: from, age: 1}, k26: {space: from, age: 3}, k16: {space: from, age: 1}, r7: {space: from, age: 1}}
  - {new: 'byte[228304]'}
  - {new: 'byte[48336]', as: r5}
  - {drop: r5}
  - {new: 'byte[223952]'}
  - {new: 'byte[67576]', as: r6}
  - {new: 'byte[45888]', as: k14}
  - {new: 'ref[11694]', as: r5}
  - {set: 'k26[13902]', to: r1}
  - {new: 'ref[13228]', as: r0}
  - {new: 'byte[16376]', as: r6}
  - {drop: r8}
  - {new: 'byte[42416]', as: r5}
  - {new: 'byte[16376]', as: r7}
  - {new: 'byte[16376]', as: r0}
  - {new: 'byte[71648]', as: r4}
  - {new: 'ref[4094]', as: r7}
  - {drop: r6}
  - {new: 'byte[130552]'}
  - {new: 'byte[52120]', as: r5}
  - {new: 'ref[12320]', as: r2}
  - {new: 'byte[37584]', as: r5}
  - {new: 'byte[35800]', as: r6}
  - {set: 'r7[25]', to: k26}
  - {new: 'byte[62744]', as: k24}
  - {new: 'byte[16376]', as: r3}
  - {new: 'byte[68288]', as: r3}
  - {new: 'byte[16376]', as: k10}
  - {set: 'k26[4452]', to: k26}
  - {new: 'ref[18288]', as: k25}
  - {new: 'ref[4094]', as: k17}
  - {new: 'byte[16376]', as: k11}
  - {new: 'byte[16376]', as: r6}
  - {new: 'byte[16376]', as: k17}
  - {new: 'byte[76376]', as: r2}
  - {new: 'byte[74512]', as: r7}
  - {new: 'byte[33840]', as: k18}
  - {new: 'byte[16376]', as: k1}
  - {new: 'byte[16376]', as: k26}
  - {new: 'byte[16376]', as: r9}
  - {new: 'byte[16376]', as: r2}
  - {new: 'ref[29186]'}
  - {new: 'byte[16376]', as: k26}
  - {drop: k1}
  - {drop: k11}
  - {drop: k8}
  - {drop: k14}
  - {new: 'byte[137904]'}
  - expect:
      eden: {used: 137920, capacity: 2097152}
      from: {used: 843168, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 66, full: 0}
      tenuring_threshold: 15
      objects: {k17: {space: from, age: 1}, k0: {space: from, age: 3}, k24: {space: from, age: 1}, r9: {space: from, age: 1}, r6: {space: from, age: 1}}
  - {new: 'ref[14814]', as: k4}
  - {new: 'ref[6590]'}
  - {new: 'byte[302136]'}
  - {new: 'ref[4094]', as: r8}
  - {new: 'byte[42208]', as: k5}
  - {new: 'byte[16376]', as: r5}
  - {new: 'byte[57720]', as: r0}
  - {new: 'byte[16376]', as: r7}
  - {new: 'byte[16376]', as: r2}
  - {new: 'byte[16376]', as: r0}
  - {drop: k4}
  - {new: 'byte[39112]', as: r6}
  - {new: 'byte[16376]', as: r8}
  - {new: 'byte[16376]', as: r8}
  - {new: 'byte[16376]', as: r4}
  - {new: 'byte[16376]', as: k3}
  - {new: 'ref[4094]', as: k3}
  - {new: 'ref[15250]', as: k9}
  - {new: 'byte[16376]', as: r7}
  - {new: 'byte[376840]'}
  - {new: 'byte[16376]', as: k23}
  - {new: 'ref[14622]', as: r5}
  - {drop: r8}
  - {new: 'ref[4094]', as: r5}
  - {new: 'ref[4094]', as: r8}
  - {drop: k5}
  - {set: 'r1[4649]', to: k19}
  - {new: 'ref[29694]'}
  - {new: 'byte[318160]'}
  - {new: 'ref[4094]', as: r0}
  - {new: 'byte[16376]', as: k13}
  - {new: 'byte[74896]', as: k17}
  - {new: 'ref[4094]', as: r1}
  - {new: 'byte[43576]', as: k21}
  - {new: 'ref[16318]', as: r7}
  - {drop: r6}
  - {drop: k3}
  - {drop: k0}
  - {drop: r4}
  - {new: 'ref[17294]', as: k1}
  - expect:
      eden: {used: 69192, capacity: 2097152}
      from: {used: 790680, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 67, full: 0}
      tenuring_threshold: 15
      objects: {r5: {space: from, age: 1}, r3: {space: from, age: 2}, k17: {space: from, age: 1}, k13: {space: from, age: 1}, k24: {space: from, age: 2}, k1: {space: eden}}
  - {new: 'byte[16376]', as: k26}
  - {drop: k16}
  - {new: 'byte[16376]', as: r2}
  - {new: 'byte[16376]', as: r4}
  - {new: 'byte[232856]'}
  - {drop: r9}
  - {new: 'byte[16376]', as: r0}
  - {new: 'byte[140176]'}
  - {new: 'byte[74208]', as: r6}
  - {drop: r4}
  - {new: 'byte[45664]', as: r2}
  - {new: 'byte[138520]'}
  - {new: 'ref[19932]', as: k5}
  - {new: 'byte[16376]', as: r1}
  - {new: 'byte[242048]'}
  - {new: 'byte[16376]', as: r2}
  - {new: 'byte[16376]', as: r7}
  - {new: 'ref[13522]', as: r2}
  - {new: 'byte[41168]', as: k2}
  - {new: 'byte[290784]'}
  - {new: 'byte[16376]', as: r7}
  - {new: 'byte[144448]'}
  - {new: 'byte[46360]', as: k9}
  - {new: 'byte[16376]', as: r8}
  - {new: 'ref[12264]', as: r7}
  - {new: 'byte[48952]', as: k4}
  - {new: 'ref[13948]', as: r7}
  - {set: 'r7[4413]', to: r1}
  - {new: 'byte[41488]', as: r6}
  - {drop: k2}
  - {drop: r0}
  - {drop: k19}
  - {drop: k10}
  - {drop: r1}
  - {drop: k5}
  - {new: 'byte[383632]'}
  - expect:
      eden: {used: 383648, capacity: 2097152}
      from: {used: 847128, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 68, full: 0}
      tenuring_threshold: 15
      objects: {k23: {space: from, age: 2}, k25: {space: from, age: 3}, k20: {space: from, age: 9}, k9: {space: from, age: 1}, r6: {space: from, age: 1}}
  - {new: 'byte[58176]', as: r9}
  - {new: 'ref[4094]', as: r3}
  - {drop: r9}
  - {new: 'byte[366688]'}
  - {new: 'byte[40016]', as: r7}
  - {new: 'byte[67672]'}
  - {new: 'byte[46232]', as: r2}
  - {new: 'ref[20280]', as: r7}
  - {drop: k23}
  - {set: 'r5[1957]', to: k9}
  - {new: 'byte[70032]'}
  - {new: 'byte[51184]', as: r5}
  - {new: 'byte[16376]', as: r5}
  - {new: 'ref[10076]', as: r3}
  - {new: 'ref[13356]'}
  - {new: 'byte[54752]', as: r2}
  - {new: 'byte[80344]', as: r6}
  - {new: 'byte[55768]', as: k4}
  - {new: 'ref[4094]', as: r6}
  - {new: 'byte[16376]', as: r2}
  - {new: 'byte[46104]', as: r1}
  - {new: 'byte[46544]', as: k15}
  - {new: 'byte[16376]', as: k4}
  - {new: 'byte[49800]', as: k7}
  - {new: 'byte[16376]', as: r2}
  - {new: 'ref[11140]', as: r4}
  - {new: 'ref[8494]', as: r2}
  - {new: 'byte[16376]', as: r4}
  - {new: 'ref[11988]', as: r4}
  - {new: 'ref[4094]', as: r4}
  - {new: 'ref[4094]', as: k9}
  - {new: 'ref[4094]', as: r1}
  - {new: 'byte[16376]', as: r0}
  - {new: 'byte[16376]', as: r9}
  - {set: 'r1[899]', to: k15}
  - {new: 'byte[16376]', as: r8}
  - {new: 'byte[16376]', as: r3}
  - {drop: r0}
  - {drop: k26}
  - {new: 'byte[55328]', as: r3}
  - {new: 'byte[371264]'}
  - expect:
      eden: {used: 371280, capacity: 2097152}
      from: {used: 831696, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 69, full: 0}
      tenuring_threshold: 15
      objects: {k25: {space: from, age: 4}, r4: {space: from, age: 1}, k13: {space: from, age: 3}, k9: {space: from, age: 1}, r6: {space: from, age: 1}}
  - {new: 'byte[16376]', as: k5}
  - {new: 'byte[16376]', as: r0}
  - {new: 'byte[16376]', as: k17}
  - {new: 'byte[62104]', as: r0}
  - {new: 'byte[36320]', as: k23}
  - {new: 'byte[16376]', as: r2}
  - {new: 'byte[140192]'}
  - {new: 'ref[4094]', as: r9}
  - {new: 'ref[20466]', as: r2}
  - {new: 'byte[16376]', as: k4}
  - {drop: k7}
  - {new: 'ref[17280]', as: k15}
  - {new: 'byte[69544]', as: r7}
  - {new: 'byte[125480]'}
  - {new: 'byte[16376]', as: r3}
  - {new: 'ref[4094]', as: r3}
  - {new: 'byte[16376]', as: r2}
  - {new: 'byte[225920]'}
  - {new: 'ref[4094]', as: k6}
  - {new: 'byte[51136]', as: r6}
  - {new: 'byte[16376]', as: r0}
  - {new: 'byte[35640]', as: k20}
  - {new: 'byte[247928]'}
  - {new: 'byte[24352]'}
  - {new: 'byte[50968]', as: r1}
  - {new: 'byte[16376]', as: r5}
  - {drop: r2}
  - {new: 'byte[16376]', as: r3}
  - {drop: r0}
  - {drop: r6}
  - {new: 'byte[16376]', as: r5}
  - {new: 'ref[4094]', as: r9}
  - {new: 'byte[44776]', as: k1}
  - {new: 'byte[355504]'}
  - expect:
      eden: {used: 355520, capacity: 2097152}
      from: {used: 700152, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 70, full: 0}
      tenuring_threshold: 15
      objects: {r7: {space: from, age: 1}, k25: {space: from, age: 5}, k6: {space: from, age: 1}, r4: {space: from, age: 2}, r8: {space: from, age: 2}}
  - {new: 'ref[4094]', as: r2}
  - {new: 'byte[33048]', as: r5}
  - {new: 'byte[66440]', as: k23}
  - {drop: k15}
  - {new: 'byte[16376]', as: r2}
  - {new: 'byte[73968]', as: r5}
  - {new: 'byte[16376]', as: r7}
  - {new: 'byte[65128]', as: r2}
  - {drop: k4}
  - {new: 'byte[73728]', as: r5}
  - {new: 'byte[72264]'}
  - {new: 'byte[264184]'}
  - {new: 'ref[18666]', as: k2}
  - {new: 'byte[60120]', as: r7}
  - {new: 'byte[63728]'}
  - {new: 'byte[49728]', as: k22}
  - {new: 'byte[16376]', as: r6}
  - {new: 'byte[16376]', as: k13}
  - {new: 'byte[37240]', as: r8}
  - {new: 'byte[73448]', as: k18}
  - {set: 'r4[2930]', to: k9}
  - {new: 'ref[4094]', as: k3}
  - {new: 'byte[347616]'}
  - {new: 'byte[34048]', as: r7}
  - {new: 'byte[66592]', as: r6}
  - {new: 'ref[16902]', as: r5}
  - {new: 'byte[16376]', as: r5}
  - {drop: r8}
  - {drop: r9}
  - {drop: r2}
  - {new: 'byte[341232]'}
  - expect:
      eden: {used: 341248, capacity: 2097152}
      from: {used: 823496, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 71, full: 0}
      tenuring_threshold: 15
      objects: {r1: {space: from, age: 2}, k17: {space: from, age: 2}, k1: {space: from, age: 2}, k13: {space: from, age: 1}, k23: {space: from, age: 1}}
  - {new: 'byte[189184]'}
  - {drop: r6}
  - {new: 'byte[38384]', as: r6}
  - {new: 'byte[16376]', as: r7}
  - {new: 'byte[69840]', as: r4}
  - {new: 'byte[68816]', as: r9}
  - {new: 'ref[15112]', as: r4}
  - {drop: k13}
  - {drop: r5}
  - {new: 'ref[15848]'}
  - {new: 'ref[16400]', as: r4}
  - {new: 'ref[4094]', as: k5}
  - {new: 'byte[97752]'}
  - {new: 'byte[317624]'}
  - {new: 'ref[10102]', as: r6}
  - {new: 'ref[4094]', as: r6}
  - {new: 'ref[18204]', as: r4}
  - {new: 'byte[34752]', as: r8}
  - {new: 'byte[59232]', as: k10}
  - {new: 'byte[45856]'}
  - {new: 'byte[16376]', as: r6}
  - {new: 'byte[16376]', as: r0}
  - {drop: k23}
  - {new: 'byte[16376]', as: r2}
  - {new: 'ref[4094]', as: r6}
  - {new: 'ref[13156]', as: r0}
  - {new: 'byte[50304]', as: k18}
  - {new: 'byte[16376]', as: r4}
  - {new: 'byte[16376]', as: r1}
  - {new: 'byte[16376]', as: r6}
  - {new: 'byte[133384]'}
  - {new: 'ref[13064]', as: r5}
  - {new: 'byte[16376]', as: r2}
  - {drop: k17}
  - {drop: k6}
  - {new: 'ref[18110]', as: r1}
  - expect:
      eden: {used: 72456, capacity: 2097152}
      from: {used: 850000, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 72, full: 0}
      tenuring_threshold: 15
      objects: {k3: {space: from, age: 2}, k21: {space: from, age: 6}, r0: {space: from, age: 1}, r3: {space: from, age: 3}, r5: {space: from, age: 1}, r1: {space: eden}}
  - {new: 'byte[16376]', as: r9}
  - {new: 'byte[64896]', as: r4}
  - {drop: r4}
  - {drop: r3}
  - {new: 'ref[13208]', as: k25}
  - {new: 'byte[73912]', as: r3}
  - {new: 'ref[10116]', as: k25}
  - {new: 'byte[55312]', as: r5}
  - {new: 'ref[9780]', as: r5}
  - {new: 'byte[48536]', as: r6}
  - {new: 'byte[44808]', as: r5}
  - {new: 'byte[16376]', as: k5}
  - {new: 'byte[285760]'}
  - {new: 'byte[302128]'}
  - {new: 'ref[13768]', as: r3}
  - {new: 'ref[4094]', as: k10}
  - {new: 'byte[16376]', as: k1}
  - {new: 'byte[16376]', as: k5}
  - {new: 'byte[79960]', as: r1}
  - {new: 'byte[207464]'}
  - {new: 'byte[16376]', as: r4}
  - {new: 'byte[71136]', as: r6}
  - {new: 'byte[49200]', as: r3}
  - {new: 'byte[309304]'}
  - {drop: r5}
  - {new: 'ref[19244]', as: r3}
  - {new: 'ref[26770]'}
  - expect:
      eden: {used: 107096, capacity: 2097152}
      from: {used: 820288, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 73, full: 0}
      tenuring_threshold: 15
      objects: {r9: {space: from, age: 1}, k10: {space: from, age: 1}, k20: {space: from, age: 4}, r3: {space: from, age: 1}, r7: {space: from, age: 2}}
---
name: parallel-5
about: Recorded from a real JVM.
profiles: [jdk25]
host: {memory: 16g}
flags: -Xms8m -Xmx14m -Xmn4m -XX:+UseParallelGC -XX:-UseAdaptiveSizePolicy -XX:HeapMaximumCompactionInterval=0 -XX:ParallelGCThreads=1 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0 -XX:SurvivorRatio=1 -XX:MaxTenuringThreshold=2 -XX:TargetSurvivorRatio=90 -XX:MinHeapFreeRatio=65 -XX:YoungPLABSize=512 -XX:OldPLABSize=320
resident: 1048576
classes:
  Node: {fields: {left: ref, right: ref, value: long}}
steps:
  - expect:
      eden: {used: 0, capacity: 2097152}
      from: {used: 0, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collector: parallel
  - {new: 'byte[8]', as: k69}
  - {new: 'byte[122200]'}
  - {new: 'byte[58632]', as: r9}
  - {new: 'byte[19928]', as: k92}
  - {new: 'byte[8]', as: r6}
  - {new: 'ref[14268]', as: k31}
  - {new: 'byte[8]', as: r11}
  - {new: 'byte[44520]', as: r0}
  - {new: 'byte[8]', as: r5}
  - {new: 'byte[8]', as: r7}
  - {new: 'byte[4832]', as: k70}
  - {new: 'byte[252232]'}
  - {drop: r6}
  - {drop: r11}
  - {new: 'ref[11872]', as: k69}
  - {new: 'byte[8]', as: k74}
  - {new: 'byte[43632]'}
  - {new: 'ref[2]', as: r8}
  - {new: 'byte[26120]', as: k32}
  - {new: 'byte[7184]', as: r15}
  - {new: 'byte[109616]'}
  - {new: 'byte[8]', as: r7}
  - {new: 'byte[33000]', as: r13}
  - {new: 'byte[55848]', as: r16}
  - {new: 'byte[8]', as: r9}
  - {drop: r9}
  - {new: 'byte[309632]'}
  - {new: 'byte[19616]'}
  - {new: 'ref[20400]', as: k86}
  - {new: 'ref[2]', as: k63}
  - {new: 'ref[12132]', as: r18}
  - {new: 'byte[8]', as: r17}
  - {new: 'byte[8]', as: k17}
  - {new: 'byte[8]', as: k43}
  - {new: 'byte[168152]'}
  - {new: 'byte[23392]', as: k110}
  - {new: 'byte[8]', as: r12}
  - {new: 'ref[16022]', as: k68}
  - {new: 'byte[16104]', as: k78}
  - {new: 'ref[21236]'}
  - {new: 'byte[61112]', as: k95}
  - {new: 'ref[2]', as: r10}
  - {new: 'byte[8]', as: r12}
  - {new: 'byte[75248]', as: k79}
  - {new: 'byte[8]', as: k26}
  - {new: 'byte[48504]', as: r2}
  - {new: 'byte[79976]', as: r10}
  - {new: 'ref[4038]', as: r18}
  - {new: 'ref[3482]', as: k70}
  - {new: 'byte[52912]'}
  - {new: 'byte[74200]'}
  - expect:
      eden: {used: 74216, capacity: 2097152}
      from: {used: 775648, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 1, full: 0}
      tenuring_threshold: 2
      objects: {r16: {space: from, age: 1}, k92: {space: from, age: 1}, r5: {space: from, age: 1}, k86: {space: from, age: 1}, r10: {space: from, age: 1}}
  - {new: 'ref[13988]', as: r17}
  - {new: 'byte[6560]', as: r13}
  - {new: 'byte[40376]', as: k33}
  - {new: 'byte[8]', as: k0}
  - {new: 'byte[8]', as: r7}
  - {new: 'byte[25264]'}
  - {new: 'byte[163472]'}
  - {new: 'byte[8]', as: k70}
  - {set: 'r18[722]', to: r16}
  - {new: 'byte[10920]', as: r18}
  - {new: 'ref[2354]', as: r5}
  - {new: 'byte[22320]', as: k94}
  - {drop: r2}
  - {new: 'byte[60824]', as: r12}
  - {new: 'byte[19704]', as: r15}
  - {set: 'r8[1]', to: k74}
  - {new: 'ref[2756]'}
  - {drop: k33}
  - {new: 'ref[2]', as: k69}
  - {new: 'ref[17104]', as: r5}
  - {new: 'ref[2]', as: r6}
  - {new: 'byte[21984]', as: k37}
  - {new: 'ref[110]'}
  - {new: 'byte[59288]'}
  - {new: 'byte[71056]', as: k0}
  - {new: 'byte[62984]', as: r9}
  - {new: 'byte[57200]', as: k49}
  - {new: 'ref[14358]', as: r9}
  - {new: 'byte[317432]'}
  - {new: 'byte[75416]', as: r13}
  - {new: 'byte[8]', as: k65}
  - {new: 'byte[8]', as: r0}
  - {new: 'ref[8794]', as: r6}
  - {new: 'byte[65416]', as: r16}
  - {new: 'byte[8]', as: r17}
  - {new: 'byte[8]', as: k78}
  - {new: 'ref[2]', as: r12}
  - {new: 'byte[8]', as: k93}
  - {new: 'byte[22256]', as: r14}
  - {new: 'byte[8]', as: r12}
  - {new: 'byte[28560]', as: r15}
  - {new: 'byte[73360]', as: r1}
  - {new: 'byte[8]', as: r8}
  - {new: 'byte[34984]', as: r5}
  - {new: 'byte[8]', as: k91}
  - {new: 'byte[41728]', as: r12}
  - {new: 'byte[296088]'}
  - {new: 'ref[10962]', as: k59}
  - {new: 'ref[4870]', as: r1}
  - {new: 'byte[29240]', as: k35}
  - {new: 'byte[8]', as: r7}
  - {new: 'ref[18942]', as: r1}
  - {drop: k26}
  - {drop: k68}
  - {drop: r10}
  - {new: 'ref[19792]'}
  - expect:
      eden: {used: 79184, capacity: 2097152}
      from: {used: 1042240, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1048576, capacity: 4194304}
      collections: {young: 2, full: 0}
      tenuring_threshold: 2
      objects: {k78: {space: from, age: 1}, r5: {space: from, age: 1}, r8: {space: from, age: 1}, k70: {space: from, age: 1}, k94: {space: from, age: 1}}
  - {drop: r12}
  - {new: 'byte[80288]', as: r16}
  - {set: 'r9[3276]', to: r15}
  - {new: 'ref[2]', as: r3}
  - {new: 'byte[184872]'}
  - {new: 'byte[73048]', as: r16}
  - {new: 'byte[251496]'}
  - {new: 'byte[14328]', as: r12}
  - {new: 'byte[37104]', as: r18}
  - {new: 'byte[313656]'}
  - {drop: r5}
  - {new: 'byte[18864]', as: k28}
  - {new: 'byte[374680]'}
  - {new: 'byte[14376]', as: k80}
  - {new: 'byte[6944]', as: r16}
  - {new: 'byte[68784]', as: r7}
  - {new: 'byte[28832]', as: r17}
  - {new: 'byte[391528]'}
  - {new: 'byte[8]', as: r15}
  - {new: 'byte[4808]', as: k38}
  - {new: 'byte[75256]', as: r10}
  - {new: 'ref[2]', as: r16}
  - {new: 'ref[6362]', as: k98}
  - {new: 'byte[8]', as: r1}
  - {new: 'byte[201016]'}
  - expect:
      eden: {used: 201032, capacity: 2097152}
      from: {used: 756704, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1395720, capacity: 4194304}
      collections: {young: 3, full: 0}
      tenuring_threshold: 2
      objects: {k35: {space: from, age: 2}, k74: {space: old}, k43: {space: old}, r12: {space: from, age: 1}, k95: {space: old}}
  - {new: 'byte[8]', as: k0}
  - {new: 'byte[59088]', as: r3}
  - {new: 'ref[3878]', as: r1}
  - {new: 'byte[19312]', as: r15}
  - {new: 'byte[8]', as: r6}
  - {drop: k63}
  - {new: 'ref[12066]', as: r6}
  - {new: 'byte[29584]'}
  - {new: 'ref[2]', as: r3}
  - {new: 'byte[11744]', as: k52}
  - {new: 'ref[11042]', as: r8}
  - {new: 'byte[8]', as: r10}
  - {new: 'byte[8]', as: k64}
  - {drop: r15}
  - {new: 'byte[33576]', as: k17}
  - {new: 'byte[263720]'}
  - {new: 'byte[8]', as: r13}
  - {new: 'byte[48792]', as: r8}
  - {new: 'ref[2]', as: k44}
  - {new: 'ref[4402]', as: r2}
  - {new: 'byte[8]', as: r2}
  - {new: 'ref[2]', as: k42}
  - {new: 'byte[8]', as: r12}
  - {new: 'ref[2788]', as: r9}
  - {new: 'byte[36904]', as: r8}
  - {new: 'byte[8]', as: k90}
  - {new: 'byte[8072]', as: r16}
  - {new: 'byte[8]', as: k74}
  - {new: 'byte[230536]'}
  - {new: 'ref[2]', as: r4}
  - {new: 'byte[240920]'}
  - {new: 'byte[8]', as: r13}
  - {new: 'byte[4160]', as: r1}
  - {new: 'byte[78560]', as: r11}
  - {new: 'byte[55328]'}
  - {new: 'byte[8]', as: k99}
  - {new: 'ref[14618]', as: r1}
  - {new: 'ref[18922]'}
  - {new: 'byte[67976]', as: r5}
  - {new: 'byte[54312]', as: r15}
  - {new: 'byte[8]', as: k31}
  - {new: 'byte[29480]', as: r15}
  - {new: 'byte[23728]', as: r8}
  - {new: 'byte[349816]'}
  - expect:
      eden: {used: 349832, capacity: 2097152}
      from: {used: 573608, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1595224, capacity: 4194304}
      collections: {young: 4, full: 0}
      tenuring_threshold: 2
      objects: {k32: {space: old}, r11: {space: from, age: 1}, k35: {space: old}, r17: {space: from, age: 2}, k98: {space: from, age: 2}}
  - {new: 'byte[8]', as: r0}
  - {new: 'byte[45808]', as: k71}
  - {drop: r17}
  - {new: 'byte[69016]', as: r12}
  - {new: 'byte[15048]', as: r5}
  - {new: 'byte[8]', as: k44}
  - {new: 'byte[302832]'}
  - {new: 'byte[8]', as: r6}
  - {new: 'byte[81552]', as: r13}
  - {new: 'byte[8]', as: r12}
  - {new: 'byte[8]', as: r7}
  - {new: 'byte[6952]', as: r6}
  - {new: 'byte[8]', as: r14}
  - {new: 'byte[18832]', as: k80}
  - {new: 'byte[8]', as: k64}
  - {drop: k91}
  - {new: 'byte[77840]', as: r3}
  - {new: 'byte[8]', as: k81}
  - {new: 'byte[97856]'}
  - {new: 'ref[2]', as: k27}
  - {new: 'byte[28832]', as: k54}
  - {new: 'byte[8]', as: r16}
  - {drop: r2}
  - {new: 'byte[27256]', as: k5}
  - {drop: r18}
  - {new: 'byte[8]', as: r18}
  - {new: 'byte[10520]', as: r11}
  - {new: 'byte[23664]', as: r18}
  - {new: 'byte[301800]'}
  - {new: 'byte[8]', as: k67}
  - {new: 'byte[8]', as: r18}
  - {new: 'ref[11672]', as: r0}
  - {new: 'byte[8]', as: r12}
  - {set: 'r1[1039]', to: r5}
  - {new: 'byte[288560]'}
  - {new: 'byte[8]', as: r2}
  - {new: 'ref[9632]', as: k70}
  - {new: 'byte[285032]'}
  - expect:
      eden: {used: 285048, capacity: 2097152}
      from: {used: 570376, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1644392, capacity: 4194304}
      collections: {young: 5, full: 0}
      tenuring_threshold: 2
      objects: {k81: {space: from, age: 1}, k64: {space: from, age: 1}, k52: {space: from, age: 2}, k92: {space: old}, k93: {space: old}}
  - {new: 'byte[8]', as: r2}
  - {drop: r15}
  - {new: 'byte[79840]', as: r3}
  - {new: 'byte[8]', as: r10}
  - {new: 'byte[69760]', as: r18}
  - {new: 'byte[140648]'}
  - {new: 'ref[14012]', as: r18}
  - {new: 'ref[16014]', as: r1}
  - {new: 'byte[23064]', as: r10}
  - {new: 'ref[2]', as: r0}
  - {new: 'byte[8]', as: r1}
  - {new: 'byte[318464]'}
  - {new: 'byte[28072]', as: k82}
  - {new: 'byte[275984]'}
  - {drop: r2}
  - {drop: r7}
  - {new: 'byte[8]', as: r7}
  - {new: 'byte[373640]'}
  - {new: 'byte[16344]'}
  - {new: 'ref[4676]', as: r16}
  - {new: 'ref[3854]', as: k1}
  - {new: 'byte[8]', as: r8}
  - {new: 'byte[13040]', as: k37}
  - {new: 'byte[8]', as: r0}
  - {new: 'byte[139592]'}
  - {new: 'byte[28024]', as: r8}
  - {new: 'ref[2]', as: r14}
  - {new: 'byte[8]', as: r5}
  - {new: 'ref[2]', as: r4}
  - {new: 'byte[8]', as: r18}
  - {new: 'byte[15544]', as: k95}
  - {new: 'byte[36672]', as: k32}
  - {new: 'byte[355936]'}
  - expect:
      eden: {used: 355952, capacity: 2097152}
      from: {used: 521024, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1703472, capacity: 4194304}
      collections: {young: 6, full: 0}
      tenuring_threshold: 2
      objects: {k94: {space: old}, k69: {space: old}, k80: {space: from, age: 2}, k31: {space: old}, r9: {space: old}}
  - {new: 'byte[8664]', as: r5}
  - {new: 'byte[50656]', as: r11}
  - {new: 'ref[7072]', as: r10}
  - {new: 'byte[8]', as: r6}
  - {new: 'byte[4976]', as: k37}
  - {new: 'byte[8]', as: r8}
  - {new: 'byte[61672]', as: r17}
  - {new: 'byte[40384]', as: r13}
  - {new: 'byte[28192]', as: k20}
  - {new: 'ref[2]', as: r6}
  - {new: 'byte[8]', as: r0}
  - {drop: r11}
  - {new: 'byte[78424]', as: k40}
  - {new: 'ref[14638]', as: r2}
  - {drop: r10}
  - {new: 'ref[2]', as: k41}
  - {new: 'byte[8]', as: r0}
  - {new: 'byte[354096]'}
  - {new: 'byte[8]', as: k12}
  - {new: 'byte[41408]'}
  - {new: 'byte[46976]', as: r18}
  - {new: 'byte[8]', as: r0}
  - {new: 'byte[8]', as: r11}
  - {drop: k17}
  - {new: 'byte[26816]', as: r11}
  - {new: 'byte[8]', as: r1}
  - {new: 'byte[8]', as: k16}
  - {new: 'byte[8]', as: r9}
  - {new: 'byte[48712]', as: k0}
  - {new: 'ref[2]', as: r14}
  - {new: 'byte[8]', as: k68}
  - {new: 'ref[2]', as: r18}
  - {new: 'byte[8]', as: r8}
  - {new: 'byte[8]', as: r7}
  - {new: 'byte[8]', as: k59}
  - {new: 'byte[66704]', as: r13}
  - {new: 'byte[8]', as: k24}
  - {new: 'byte[8]', as: r13}
  - {drop: r12}
  - {new: 'byte[54808]', as: r9}
  - {new: 'byte[8]', as: r14}
  - {new: 'byte[48784]', as: r17}
  - {new: 'ref[18594]', as: r15}
  - {new: 'byte[8]', as: r7}
  - {new: 'byte[8]', as: r11}
  - {new: 'byte[8]', as: r5}
  - {new: 'byte[201688]'}
  - {new: 'byte[8]', as: r3}
  - {new: 'byte[22992]', as: r5}
  - {set: 'r16[1708]', to: k94}
  - {new: 'byte[8]', as: k68}
  - {new: 'ref[11418]', as: k42}
  - {new: 'byte[17960]'}
  - {new: 'ref[7870]', as: r18}
  - {set: 'r2[7785]', to: r14}
  - {new: 'byte[31104]', as: r6}
  - {new: 'byte[37680]'}
  - {new: 'byte[54944]'}
  - {set: 'r15[9195]', to: k81}
  - {new: 'byte[54376]', as: r11}
  - {new: 'byte[8]', as: k8}
  - {new: 'byte[8]', as: r18}
  - {new: 'byte[8]', as: r8}
  - {drop: r18}
  - {new: 'byte[190864]'}
  - expect:
      eden: {used: 190880, capacity: 2097152}
      from: {used: 669744, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1865368, capacity: 4194304}
      collections: {young: 7, full: 0}
      tenuring_threshold: 2
      objects: {k20: {space: from, age: 1}, k49: {space: old}, k74: {space: old}, k90: {space: old}, k12: {space: from, age: 1}}
  - {new: 'byte[7880]', as: r12}
  - {new: 'ref[2]', as: k111}
  - {new: 'byte[80784]', as: r14}
  - {drop: r13}
  - {drop: r12}
  - {new: 'byte[8]', as: r9}
  - {new: 'ref[18756]', as: r9}
  - {new: 'byte[62512]', as: k58}
  - {new: 'ref[9824]', as: r0}
  - {new: 'byte[69872]', as: k34}
  - {new: 'byte[62720]', as: r18}
  - {new: 'byte[8]', as: r1}
  - {new: 'ref[2]', as: r6}
  - {new: 'byte[8]', as: r18}
  - {new: 'byte[6936]', as: r1}
  - {new: 'byte[333832]'}
  - {new: 'byte[33704]', as: r4}
  - {new: 'byte[32800]', as: r10}
  - {drop: r3}
  - {new: 'byte[38488]', as: r0}
  - {drop: r4}
  - {new: 'byte[54224]', as: r1}
  - {new: 'byte[61248]', as: r3}
  - {new: 'byte[8]', as: r3}
  - {new: 'ref[14844]', as: r12}
  - {new: 'byte[8]', as: r13}
  - {new: 'byte[38736]', as: r15}
  - {new: 'byte[38120]', as: r17}
  - {new: 'ref[15904]', as: r3}
  - {new: 'byte[7736]', as: k90}
  - {new: 'byte[267064]'}
  - {new: 'byte[36832]', as: r13}
  - {new: 'ref[3260]', as: r11}
  - {new: 'byte[50952]', as: r17}
  - {new: 'byte[8]', as: r16}
  - {new: 'byte[374320]'}
  - expect:
      eden: {used: 374336, capacity: 2097152}
      from: {used: 975944, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 1961136, capacity: 4194304}
      collections: {young: 8, full: 0}
      tenuring_threshold: 2
      objects: {r15: {space: from, age: 1}, k16: {space: from, age: 2}, k59: {space: from, age: 2}, k28: {space: old}, k82: {space: old}}
  - {new: 'ref[4660]', as: r7}
  - {drop: r0}
  - {new: 'byte[8]', as: r17}
  - {drop: k8}
  - {new: 'ref[2]', as: k73}
  - {new: 'byte[8]', as: k69}
  - {new: 'ref[5382]', as: k61}
  - {new: 'byte[8]', as: k40}
  - {new: 'byte[361304]'}
  - {new: 'ref[2]', as: r17}
  - {new: 'ref[1770]', as: r9}
  - {new: 'ref[2]', as: r5}
  - {new: 'byte[20832]'}
  - {new: 'byte[18216]', as: r6}
  - {drop: k43}
  - {new: 'byte[8]', as: r11}
  - {drop: r18}
  - {new: 'byte[8]', as: r3}
  - {new: 'byte[18520]', as: k97}
  - {drop: r16}
  - {new: 'ref[2]', as: r1}
  - {new: 'byte[54384]', as: r7}
  - {new: 'byte[8]', as: k72}
  - {new: 'byte[65960]', as: r14}
  - {new: 'ref[2136]', as: r2}
  - {new: 'byte[48304]', as: k61}
  - {new: 'byte[11672]', as: r11}
  - {new: 'ref[2]', as: r7}
  - {new: 'byte[8]', as: r5}
  - {new: 'byte[8]', as: r14}
  - {new: 'byte[8]', as: r8}
  - {new: 'byte[140088]'}
  - {drop: r9}
  - {drop: r14}
  - {new: 'ref[2]', as: r16}
  - {new: 'byte[132304]'}
  - {new: 'ref[2]', as: k61}
  - {new: 'byte[11672]', as: r14}
  - {drop: r11}
  - {new: 'ref[13770]', as: k40}
  - {new: 'byte[307800]'}
  - {new: 'ref[2]', as: k6}
  - {new: 'byte[27296]', as: r18}
  - {new: 'byte[187936]'}
  - {new: 'byte[43280]', as: r5}
  - {new: 'ref[2138]', as: r11}
  - {new: 'byte[8]', as: k50}
  - {set: 'r2[570]', to: k86}
  - {drop: r15}
  - {new: 'byte[75104]', as: k92}
  - {set: 'r17[0]', to: k68}
  - {new: 'byte[70464]'}
  - {new: 'byte[8]', as: r1}
  - {new: 'byte[55472]', as: r10}
  - expect:
      eden: {used: 55488, capacity: 2097152}
      from: {used: 539728, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 2091312, capacity: 4194304}
      collections: {young: 9, full: 0}
      tenuring_threshold: 2
      objects: {r16: {space: from, age: 1}, k65: {space: old}, k16: {space: old}, k61: {space: from, age: 1}, k31: {space: old}, r10: {space: eden}}
  - {new: 'byte[19032]', as: r1}
  - {new: 'byte[321984]'}
  - {new: 'byte[26576]', as: k68}
  - {new: 'byte[277928]'}
  - {drop: r1}
  - {new: 'byte[40936]', as: k111}
  - {new: 'byte[19448]', as: r8}
  - {new: 'byte[7240]', as: r4}
  - {new: 'byte[8]', as: r4}
  - {new: 'byte[8]', as: r17}
  - {new: 'ref[2]', as: k85}
  - {new: 'ref[8538]', as: r6}
  - {new: 'byte[22504]', as: r15}
  - {new: 'ref[2]', as: r3}
  - {new: 'byte[8]', as: r6}
  - {new: 'byte[8]', as: k96}
  - {new: 'byte[365880]'}
  - {new: 'byte[8]', as: r7}
  - {new: 'byte[300504]'}
  - {new: 'byte[37816]', as: r10}
  - {new: 'byte[61400]', as: r2}
  - {new: 'byte[8]', as: k3}
  - {new: 'byte[35656]'}
  - {new: 'byte[258864]'}
  - {new: 'byte[68680]', as: r5}
  - {new: 'byte[8]', as: k38}
  - {new: 'byte[31728]', as: k42}
  - {drop: r15}
  - {new: 'ref[11966]', as: k33}
  - {new: 'byte[166184]'}
  - expect:
      eden: {used: 166200, capacity: 2097152}
      from: {used: 534992, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 2327720, capacity: 4194304}
      collections: {young: 10, full: 0}
      tenuring_threshold: 2
      objects: {k67: {space: old}, k3: {space: from, age: 1}, k5: {space: old}, k65: {space: old}, r10: {space: from, age: 1}}
  - {new: 'ref[16658]', as: r9}
  - {new: 'ref[19606]', as: k51}
  - {new: 'byte[30288]', as: k20}
  - {new: 'byte[7136]', as: r16}
  - {new: 'byte[27120]', as: k53}
  - {new: 'byte[8]', as: r5}
  - {new: 'ref[13754]', as: k64}
  - {new: 'byte[38944]', as: r4}
  - {new: 'ref[2]', as: k110}
  - {new: 'byte[203360]'}
  - {new: 'byte[8]', as: k33}
  - {set: 'r11[1458]', to: k58}
  - {new: 'ref[9680]', as: k35}
  - {new: 'ref[2]', as: k7}
  - {new: 'byte[222104]'}
  - {new: 'byte[205296]'}
  - {new: 'byte[8]', as: k93}
  - {new: 'byte[318784]'}
  - {new: 'ref[2]', as: r15}
  - {new: 'ref[2]', as: r5}
  - {new: 'ref[2]', as: r4}
  - {new: 'ref[16702]'}
  - {new: 'ref[2]', as: r4}
  - {new: 'byte[26776]', as: r17}
  - {new: 'byte[8]', as: k19}
  - {new: 'byte[79328]', as: k8}
  - {new: 'byte[60912]', as: k84}
  - {new: 'byte[228320]'}
  - {new: 'byte[174352]'}
  - {new: 'ref[2618]', as: r1}
  - expect:
      eden: {used: 10488, capacity: 2097152}
      from: {used: 692608, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 2526600, capacity: 4194304}
      collections: {young: 11, full: 0}
      tenuring_threshold: 2
      objects: {r10: {space: from, age: 2}, k80: {space: old}, k3: {space: from, age: 2}, r11: {space: old}, k34: {space: old}, r1: {space: eden}}
  - {new: 'ref[2]', as: r15}
  - {new: 'ref[2]', as: k30}
  - {new: 'byte[34912]', as: r18}
  - {new: 'ref[2222]', as: r18}
  - {new: 'ref[2]', as: k69}
  - {drop: r10}
  - {set: 'r11[780]', to: k61}
  - {drop: r2}
  - {set: 'r9[11667]', to: k44}
  - {new: 'ref[2]', as: r0}
  - {new: 'byte[111056]'}
  - {new: 'ref[11646]', as: k23}
  - {new: 'ref[1554]'}
  - {new: 'byte[160032]'}
  - {new: 'ref[15308]', as: r7}
  - {new: 'byte[183536]'}
  - {new: 'ref[19052]', as: r7}
  - {new: 'byte[8]', as: r10}
  - {new: 'ref[12570]', as: r8}
  - {new: 'byte[374384]'}
  - {new: 'byte[8]', as: r12}
  - {drop: k34}
  - {new: 'ref[2]', as: k108}
  - {new: 'byte[55000]', as: k50}
  - {new: 'ref[2]', as: k27}
  - {set: 'r7[10766]', to: k64}
  - {new: 'ref[21634]'}
  - {new: 'ref[15966]', as: r15}
  - {new: 'byte[80312]', as: k50}
  - {new: 'ref[2]', as: k52}
  - {new: 'byte[8]', as: k38}
  - {new: 'byte[8]', as: k74}
  - {drop: r17}
  - {new: 'byte[8]', as: r14}
  - {new: 'byte[21104]', as: r2}
  - {new: 'ref[12874]', as: r18}
  - {new: 'byte[292720]'}
  - {new: 'byte[8]', as: r0}
  - {new: 'byte[8]', as: k69}
  - {new: 'byte[8]', as: r13}
  - {new: 'byte[8]', as: r10}
  - {new: 'byte[8]', as: r15}
  - {new: 'byte[8]', as: k9}
  - {drop: r6}
  - {drop: k59}
  - {new: 'byte[8]', as: r16}
  - {new: 'byte[8]', as: r14}
  - {new: 'byte[8]', as: r12}
  - {new: 'byte[50224]', as: k63}
  - {new: 'ref[13736]', as: r6}
  - {new: 'byte[222872]'}
  - expect:
      eden: {used: 222888, capacity: 2097152}
      from: {used: 882432, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 2628448, capacity: 4194304}
      collections: {young: 12, full: 0}
      tenuring_threshold: 2
      objects: {k40: {space: old}, r0: {space: from, age: 1}, k96: {space: old}, k86: {space: old}, k30: {space: from, age: 1}}
  - {drop: r10}
  - {new: 'byte[8208]', as: r9}
  - {new: 'byte[8]', as: r8}
  - {new: 'byte[201168]'}
  - {new: 'ref[2]', as: r15}
  - {new: 'ref[2]', as: r0}
  - {new: 'ref[2]', as: r12}
  - {set: 'r1[1933]', to: k61}
  - {set: 'r0[1]', to: k65}
  - {new: 'ref[2]', as: r16}
  - {new: 'byte[8]', as: r13}
  - {new: 'ref[7690]', as: r3}
  - {new: 'byte[42520]', as: r6}
  - {new: 'byte[8]', as: r16}
  - {drop: r4}
  - {gc: full}
  - expect:
      eden: {used: 0, capacity: 2097152}
      from: {used: 0, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 2753968, capacity: 4194304}
      collections: {young: 12, full: 1}
      tenuring_threshold: 2
      objects: {k5: {space: old}, k33: {space: old}, k54: {space: old}, k92: {space: old}, k24: {space: old}}
  - {set: 'r12[1]', to: r13}
  - {new: 'byte[66672]', as: r13}
  - {new: 'ref[5624]', as: r8}
  - {new: 'ref[2]', as: r1}
  - {new: 'byte[315256]'}
  - {new: 'byte[55648]', as: r2}
  - {new: 'ref[5316]', as: r2}
  - {drop: r8}
  - {new: 'byte[8]', as: r5}
  - {new: 'byte[11416]', as: r0}
  - {new: 'byte[25088]', as: k8}
  - {new: 'ref[6046]', as: r9}
  - {new: 'ref[2]', as: r10}
  - {new: 'ref[10142]'}
  - {set: 'r7[5731]', to: k38}
  - {new: 'byte[8]', as: r3}
  - {new: 'ref[2]', as: r2}
  - {new: 'ref[18512]', as: r9}
  - {new: 'byte[8]', as: r14}
  - {new: 'ref[16382]', as: r9}
  - {drop: r6}
  - {new: 'byte[8]', as: r7}
  - {new: 'byte[8]', as: r11}
  - {new: 'ref[15736]', as: r14}
  - {drop: r3}
  - {new: 'byte[386832]'}
  - {new: 'byte[54440]', as: k91}
  - {new: 'byte[36808]', as: r7}
  - {new: 'byte[364288]'}
  - {new: 'byte[18808]', as: r15}
  - {new: 'byte[8]', as: k25}
  - {new: 'byte[8]', as: r18}
  - {drop: r0}
  - {drop: k38}
  - {new: 'byte[387016]'}
  - {new: 'ref[2]', as: r16}
  - {new: 'ref[2]', as: k21}
  - {new: 'byte[28192]', as: r8}
  - {new: 'byte[8]', as: r4}
  - {set: 'r1[0]', to: k61}
  - {new: 'ref[18468]', as: r13}
  - expect:
      eden: {used: 73888, capacity: 2097152}
      from: {used: 362704, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 2753968, capacity: 4194304}
      collections: {young: 13, full: 1}
      tenuring_threshold: 2
      objects: {k95: {space: old}, k71: {space: old}, k30: {space: old}, k9: {space: old}, k32: {space: old}, r13: {space: eden}}
  - {drop: r4}
  - {drop: k99}
  - {new: 'byte[26360]', as: r18}
  - {new: 'byte[66976]', as: k1}
  - {new: 'byte[8]', as: r1}
  - {new: 'byte[46208]', as: r3}
  - {new: 'byte[81720]'}
  - {new: 'ref[2232]', as: r8}
  - {set: 'r9[4919]', to: k5}
  - {new: 'byte[63128]'}
  - {new: 'byte[37944]', as: k92}
  - {new: 'byte[8]', as: r14}
  - {new: 'ref[16316]', as: r10}
  - {new: 'byte[49240]', as: r5}
  - {new: 'byte[40240]', as: k7}
  - {new: 'ref[8396]', as: r2}
  - {new: 'ref[5692]', as: r15}
  - {new: 'ref[2]', as: r14}
  - {new: 'ref[5338]', as: r18}
  - {new: 'ref[2]', as: r12}
  - {new: 'byte[8]', as: k106}
  - {new: 'byte[8]', as: r12}
  - {new: 'byte[8]', as: r15}
  - {new: 'ref[2]', as: r1}
  - {drop: r5}
  - {new: 'byte[8]', as: r0}
  - {new: 'ref[13818]', as: k111}
  - {new: 'byte[23192]', as: r4}
  - {new: 'byte[60192]', as: r11}
  - {set: 'r8[109]', to: r8}
  - {new: 'byte[224640]'}
  - {new: 'byte[75832]', as: r14}
  - {set: 'r2[6634]', to: r12}
  - {new: 'byte[8]', as: r16}
  - {new: 'byte[40400]'}
  - {new: 'ref[3498]', as: k18}
  - {new: 'byte[8]', as: r11}
  - {new: 'ref[1384]', as: r9}
  - {new: 'byte[55416]', as: r8}
  - {new: 'byte[56264]', as: r5}
  - {drop: r11}
  - {new: 'ref[6410]', as: r17}
  - {new: 'byte[8]', as: r4}
  - {new: 'ref[2]', as: k0}
  - {new: 'byte[23696]', as: r3}
  - {drop: r5}
  - {new: 'byte[50960]', as: r14}
  - {drop: r16}
  - {new: 'byte[8]', as: k62}
  - {drop: k81}
  - {new: 'byte[69864]', as: k0}
  - {new: 'byte[8]', as: k31}
  - {set: 'r18[1634]', to: k0}
  - {new: 'byte[23016]', as: r2}
  - {new: 'ref[9108]', as: r18}
  - {new: 'byte[130736]'}
  - {new: 'byte[87760]'}
  - {new: 'ref[15238]', as: r6}
  - {new: 'byte[79248]', as: r16}
  - {new: 'byte[55816]', as: r11}
  - {drop: r10}
  - {new: 'ref[2]', as: r8}
  - {new: 'byte[8]', as: r18}
  - {new: 'byte[148936]'}
  - {new: 'ref[2]', as: r10}
  - {new: 'byte[15320]'}
  - {new: 'ref[2]', as: r16}
  - {drop: r6}
  - {new: 'byte[8]', as: r10}
  - {new: 'byte[8]', as: r8}
  - {new: 'ref[2]', as: k52}
  - {new: 'byte[8]', as: r2}
  - {new: 'byte[36960]', as: r11}
  - {new: 'byte[129128]'}
  - expect:
      eden: {used: 129144, capacity: 2097152}
      from: {used: 621624, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 2753968, capacity: 4194304}
      collections: {young: 14, full: 1}
      tenuring_threshold: 2
      objects: {k44: {space: old}, k80: {space: old}, r10: {space: from, age: 1}, r13: {space: from, age: 1}, k41: {space: old}}
  - {new: 'byte[41800]', as: k50}
  - {drop: r2}
  - {new: 'byte[8]', as: r15}
  - {new: 'ref[2]', as: r2}
  - {new: 'byte[8]', as: r1}
  - {new: 'byte[16048]', as: r17}
  - {drop: r1}
  - {new: 'byte[8]', as: r17}
  - {new: 'byte[13600]', as: r12}
  - {new: 'ref[2]', as: r15}
  - {new: 'byte[8]', as: r3}
  - {new: 'byte[73144]', as: k53}
  - {new: 'ref[13068]', as: k63}
  - {new: 'ref[20326]', as: r15}
  - {new: 'byte[81656]', as: k77}
  - {new: 'byte[287928]'}
  - {new: 'ref[19262]', as: r11}
  - {new: 'byte[8]', as: k82}
  - {new: 'byte[8]', as: k81}
  - {new: 'ref[5310]', as: k78}
  - {new: 'ref[2]', as: r6}
  - {set: 'r13[12435]', to: r8}
  - {new: 'ref[7830]', as: r0}
  - {new: 'byte[26184]', as: r5}
  - {new: 'byte[95808]'}
  - {new: 'byte[383504]'}
  - {drop: r8}
  - {new: 'ref[10194]', as: r13}
  - {new: 'byte[269240]'}
  - {new: 'byte[8]', as: r1}
  - {new: 'byte[49600]'}
  - {new: 'byte[8]', as: k89}
  - {new: 'ref[13064]', as: r9}
  - {new: 'byte[39376]'}
  - {new: 'byte[37632]', as: r7}
  - {new: 'ref[2]', as: r13}
  - {drop: r17}
  - {drop: k74}
  - {set: 'r9[12037]', to: k72}
  - {new: 'byte[47296]', as: k50}
  - {new: 'byte[375544]'}
  - expect:
      eden: {used: 375560, capacity: 2097152}
      from: {used: 934600, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 2836088, capacity: 4194304}
      collections: {young: 15, full: 1}
      tenuring_threshold: 2
      objects: {k7: {space: from, age: 2}, r5: {space: from, age: 1}, k73: {space: old}, k111: {space: from, age: 2}, r7: {space: from, age: 1}}
  - {new: 'byte[8]', as: k19}
  - {new: 'byte[74840]', as: r16}
  - {new: 'byte[37784]', as: r2}
  - {new: 'byte[68552]', as: r14}
  - {new: 'byte[53592]', as: r9}
  - {new: 'byte[8]', as: r0}
  - {new: 'ref[11354]', as: r1}
  - {new: 'byte[5976]', as: r1}
  - {new: 'ref[2]', as: r13}
  - {new: 'byte[41496]', as: k54}
  - {new: 'byte[163256]'}
  - {new: 'byte[133776]'}
  - {new: 'byte[8]', as: r16}
  - {new: 'byte[8]', as: r1}
  - {drop: r1}
  - {new: 'byte[25440]', as: r7}
  - {new: 'byte[25392]', as: r2}
  - {new: 'byte[74072]', as: r0}
  - {new: 'byte[58352]', as: k68}
  - {new: 'byte[76448]', as: r8}
  - {new: 'byte[52760]', as: r15}
  - {new: 'byte[269304]'}
  - {new: 'byte[48496]'}
  - {new: 'byte[8]', as: r6}
  - {new: 'byte[60864]', as: r4}
  - {new: 'byte[28344]', as: r14}
  - {new: 'byte[8]', as: k100}
  - {new: 'byte[8]', as: r7}
  - {new: 'byte[390424]'}
  - expect:
      eden: {used: 390440, capacity: 2097152}
      from: {used: 868128, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 3123032, capacity: 4194304}
      collections: {young: 16, full: 1}
      tenuring_threshold: 2
      objects: {k98: {space: old}, k81: {space: from, age: 2}, k85: {space: old}, r3: {space: from, age: 2}, r11: {space: from, age: 2}}
  - {new: 'ref[2]', as: k43}
  - {new: 'byte[57192]', as: r12}
  - {new: 'ref[20278]', as: r15}
  - {drop: r3}
  - {new: 'byte[67184]', as: r0}
  - {new: 'byte[65544]', as: r5}
  - {new: 'byte[21080]', as: r16}
  - {new: 'byte[21160]', as: k64}
  - {new: 'ref[12852]', as: k8}
  - {new: 'ref[2]', as: r0}
  - {new: 'byte[8]', as: r18}
  - {new: 'byte[74904]', as: r15}
  - {new: 'byte[19352]', as: r2}
  - {new: 'byte[8]', as: r14}
  - {new: 'byte[8]', as: k74}
  - {new: 'byte[46480]', as: r4}
  - {new: 'ref[2]', as: r7}
  - {new: 'ref[2]', as: k30}
  - {drop: r13}
  - {new: 'byte[104184]'}
  - {new: 'ref[2]', as: r4}
  - {new: 'byte[8]', as: k56}
  - {new: 'byte[32168]', as: r14}
  - {new: 'ref[2]', as: r14}
  - {new: 'byte[78904]', as: r16}
  - {new: 'byte[18872]', as: k64}
  - {new: 'ref[2]', as: r18}
  - {new: 'byte[10408]'}
  - {new: 'byte[35600]'}
  - {new: 'byte[12984]', as: r17}
  - {drop: r12}
  - {drop: k44}
  - {new: 'ref[6170]', as: r15}
  - {new: 'ref[8974]', as: r0}
  - {new: 'byte[64624]', as: k98}
  - {new: 'ref[16958]', as: r0}
  - {new: 'byte[8]', as: r16}
  - {new: 'byte[8]', as: k90}
  - {new: 'byte[8]', as: k67}
  - {new: 'byte[138360]'}
  - {new: 'byte[181936]'}
  - {new: 'ref[2354]', as: k17}
  - {new: 'byte[8]', as: r15}
  - {new: 'ref[8352]', as: r13}
  - {drop: r17}
  - {drop: r6}
  - {new: 'byte[43128]', as: r3}
  - {new: 'ref[9780]', as: r5}
  - {new: 'byte[8]', as: r10}
  - {new: 'ref[2]', as: k59}
  - {new: 'byte[8]', as: r1}
  - {new: 'byte[8]', as: r9}
  - {new: 'byte[49504]'}
  - {new: 'byte[74112]', as: r11}
  - {new: 'byte[8]', as: r16}
  - {new: 'byte[8]', as: r6}
  - {new: 'ref[6990]', as: r8}
  - {new: 'byte[25224]', as: k81}
  - {new: 'byte[3312]'}
  - {new: 'byte[53392]', as: r14}
  - {new: 'ref[2]', as: r6}
  - {new: 'byte[14896]', as: k29}
  - {new: 'byte[189296]'}
  - expect:
      eden: {used: 189312, capacity: 2097152}
      from: {used: 646944, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 3401280, capacity: 4194304}
      collections: {young: 17, full: 1}
      tenuring_threshold: 2
      objects: {k54: {space: from, age: 2}, k64: {space: from, age: 1}, k42: {space: old}, r9: {space: from, age: 1}, k35: {space: old}}
  - {new: 'byte[75880]', as: r1}
  - {drop: k54}
  - {new: 'byte[308552]'}
  - {new: 'byte[8]', as: r18}
  - {new: 'byte[8]', as: r15}
  - {new: 'byte[8]', as: r8}
  - {new: 'ref[4720]', as: r17}
  - {new: 'byte[8]', as: r8}
  - {new: 'ref[2]', as: r5}
  - {set: 'r13[2570]', to: k68}
  - {new: 'byte[20208]', as: r10}
  - {new: 'byte[29096]', as: r1}
  - {new: 'byte[8]', as: r13}
  - {new: 'byte[8]', as: r16}
  - {new: 'byte[8]', as: r14}
  - {new: 'byte[215128]'}
  - {new: 'byte[351480]'}
  - {set: 'r6[0]', to: r0}
  - {new: 'byte[348184]'}
  - {new: 'byte[78032]', as: k85}
  - {new: 'byte[11760]', as: r8}
  - {new: 'ref[2]', as: k95}
  - {new: 'byte[71808]', as: r1}
  - {new: 'ref[18126]', as: r17}
  - {new: 'ref[2]', as: r5}
  - {new: 'byte[25536]', as: r15}
  - {new: 'byte[8]', as: k6}
  - {new: 'byte[8]', as: r5}
  - {new: 'byte[8]', as: r0}
  - {new: 'ref[14110]', as: r7}
  - {new: 'byte[8]', as: r2}
  - {new: 'byte[25168]', as: r9}
  - {new: 'byte[1048552]', as: r0}
  - expect:
      eden: {used: 1048568, capacity: 2097152}
      from: {used: 735336, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 3462208, capacity: 4194304}
      collections: {young: 18, full: 1}
      tenuring_threshold: 2
      objects: {k5: {space: old}, k63: {space: old}, r17: {space: from, age: 1}, k29: {space: from, age: 2}, k94: {space: old}, r0: {space: eden}}
  - {new: 'ref[8588]', as: r0}
  - {new: 'ref[2]', as: r0}
  - {new: 'byte[329752]'}
  - {new: 'byte[77904]', as: r7}
  - {drop: r3}
  - {new: 'ref[3050]', as: k37}
  - {new: 'byte[8]', as: r14}
  - {new: 'byte[68328]', as: r8}
  - {new: 'ref[14552]', as: r5}
  - {new: 'byte[105312]'}
  - {new: 'byte[50288]', as: r14}
  - {new: 'byte[167600]'}
  - {drop: k86}
  - {new: 'ref[3748]', as: r10}
  - {set: 'r4[1]', to: k1}
  - {new: 'byte[116408]'}
  - {new: 'byte[8]', as: r7}
  - {new: 'ref[2146]', as: r6}
  - {new: 'ref[11454]', as: k73}
  - expect:
      eden: {used: 45832, capacity: 2097152}
      from: {used: 489920, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 3723432, capacity: 4194304}
      collections: {young: 19, full: 1}
      tenuring_threshold: 2
      objects: {k1: {space: old}, r14: {space: from, age: 1}, r1: {space: from, age: 2}, k8: {space: old}, k49: {space: old}, k73: {space: eden}}
  - {new: 'byte[8]', as: r7}
  - {new: 'byte[8]', as: r5}
  - {new: 'byte[8]', as: r2}
  - {new: 'byte[9064]', as: r1}
  - {new: 'byte[8]', as: k73}
  - {new: 'byte[355200]'}
  - {new: 'byte[8]', as: r7}
  - {drop: r18}
  - {new: 'ref[13138]', as: k95}
  - {drop: r15}
  - {new: 'byte[51976]', as: r18}
  - {new: 'ref[4226]', as: r11}
  - {new: 'byte[310928]'}
  - {drop: k111}
  - {new: 'byte[352080]'}
  - {new: 'byte[40480]', as: r18}
  - {new: 'ref[12424]', as: k42}
  - {new: 'byte[28880]', as: r15}
  - {drop: r5}
  - {new: 'ref[2]', as: r0}
  - {new: 'ref[8784]', as: k53}
  - {new: 'ref[17040]', as: k52}
  - {new: 'byte[8]', as: k88}
  - {new: 'ref[2]', as: r0}
  - {drop: r11}
  - {drop: r14}
  - {new: 'byte[76432]', as: r3}
  - {new: 'ref[2]', as: r13}
  - {new: 'ref[2]', as: r13}
  - {new: 'ref[7526]', as: k0}
  - {drop: k49}
  - {new: 'ref[12230]', as: r12}
  - {new: 'byte[43152]', as: r4}
  - {new: 'byte[346152]'}
  - {new: 'ref[2]', as: r1}
  - {new: 'byte[81096]', as: k50}
  - {new: 'byte[53224]', as: k98}
  - {new: 'byte[76456]'}
  - expect:
      eden: {used: 76472, capacity: 2097152}
      from: {used: 716288, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 3901744, capacity: 4194304}
      collections: {young: 20, full: 1}
      tenuring_threshold: 2
      objects: {k95: {space: from, age: 1}, k108: {space: old}, k92: {space: old}, k31: {space: old}, r2: {space: from, age: 1}}
  - {new: 'ref[1302]', as: r0}
  - {new: 'byte[34896]', as: r18}
  - {new: 'ref[32010]'}
  - {drop: k88}
  - {new: 'byte[8]', as: k26}
  - {drop: r7}
  - {new: 'ref[2]', as: r7}
  - {new: 'byte[8]', as: r1}
  - {new: 'byte[50320]', as: r18}
  - {new: 'byte[8]', as: r8}
  - {new: 'ref[2]', as: r13}
  - {new: 'byte[8]', as: r12}
  - {drop: r18}
  - {new: 'byte[389272]'}
  - {new: 'byte[8]', as: r5}
  - {new: 'byte[200240]'}
  - {drop: k94}
  - {new: 'ref[17348]', as: r16}
  - {drop: r17}
  - {new: 'byte[8]', as: k43}
  - {new: 'byte[23240]', as: r7}
  - {set: 'r6[721]', to: k32}
  - {new: 'ref[27532]'}
  - {new: 'byte[8]', as: r5}
  - {new: 'byte[284592]'}
  - {new: 'ref[6486]', as: k108}
  - {new: 'byte[8]', as: k55}
  - {new: 'byte[271848]'}
  - {new: 'byte[10880]', as: k92}
  - {new: 'ref[2114]'}
  - {new: 'ref[2]', as: k57}
  - {new: 'ref[7526]', as: k105}
  - {new: 'byte[8]', as: r3}
  - {new: 'byte[79152]', as: r0}
  - {new: 'byte[8]', as: r3}
  - {new: 'byte[1048552]', as: r0}
  - expect:
      eden: {used: 1048568, capacity: 2097152}
      from: {used: 685048, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 3937568, capacity: 4194304}
      collections: {young: 21, full: 1}
      tenuring_threshold: 2
      objects: {r6: {space: old}, k64: {space: old}, k21: {space: old}, k77: {space: old}, k20: {space: old}, r0: {space: eden}}
  - {new: 'ref[3878]', as: r14}
  - {new: 'byte[54368]', as: k59}
  - {new: 'ref[17156]', as: k22}
  - {new: 'byte[264248]'}
  - {new: 'ref[2]', as: r16}
  - {new: 'byte[338640]'}
  - {new: 'ref[18358]', as: r18}
  - {new: 'byte[112776]'}
  - {new: 'byte[17600]', as: r17}
  - {drop: r7}
  - {drop: k43}
  - {drop: k53}
  - {drop: r5}
  - {drop: r13}
  - {drop: r0}
  - {new: 'byte[141104]'}
  - expect:
      eden: {used: 141120, capacity: 2097152}
      from: {used: 300688, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 4347120, capacity: 4718592}
      collections: {young: 22, full: 1}
      tenuring_threshold: 2
      objects: {k81: {space: old}, k23: {space: old}, k19: {space: old}, k58: {space: old}, r16: {space: from, age: 1}}
  - {new: 'byte[8]', as: r6}
  - {new: 'byte[141152]'}
  - {new: 'byte[17680]', as: r5}
  - {new: 'byte[8]', as: k81}
  - {new: 'ref[16348]', as: r2}
  - {new: 'byte[8]', as: r16}
  - {new: 'byte[28352]', as: r13}
  - {drop: r6}
  - {new: 'ref[11400]', as: k26}
  - {new: 'ref[2]', as: r14}
  - {new: 'byte[56368]', as: r7}
  - {drop: r15}
  - {new: 'ref[17012]', as: r18}
  - {new: 'ref[6364]', as: k82}
  - {new: 'byte[8]', as: r0}
  - {new: 'byte[24416]'}
  - {drop: k25}
  - {new: 'byte[8]', as: r6}
  - {new: 'byte[291952]'}
  - {new: 'byte[8]', as: r14}
  - {drop: k89}
  - {new: 'byte[8]', as: r6}
  - {new: 'ref[2]', as: k102}
  - {drop: k1}
  - {new: 'byte[392824]'}
  - {new: 'ref[20008]', as: k22}
  - {drop: r16}
  - {drop: r6}
  - {new: 'byte[141448]'}
  - {drop: r0}
  - {new: 'ref[26252]'}
  - {new: 'byte[8]', as: r9}
  - {drop: r17}
  - {set: 'r10[3228]', to: k23}
  - {new: 'byte[8]', as: r3}
  - {new: 'ref[2]', as: r0}
  - {new: 'byte[40216]', as: r3}
  - {new: 'ref[14516]', as: r4}
  - {new: 'byte[8]', as: r15}
  - {new: 'byte[8]', as: r2}
  - {new: 'byte[73864]'}
  - {new: 'ref[1502]', as: k10}
  - {new: 'byte[8]', as: r2}
  - {new: 'ref[12978]', as: k0}
  - {new: 'byte[8]', as: r12}
  - {new: 'byte[8]', as: r4}
  - {set: 'k51[11295]', to: k22}
  - {new: 'ref[2]', as: r13}
  - {new: 'byte[206360]'}
  - {new: 'byte[8]', as: k44}
  - {new: 'byte[20928]'}
  - {new: 'byte[8]', as: r13}
  - {new: 'byte[69664]', as: r18}
  - expect:
      eden: {used: 69680, capacity: 2097152}
      from: {used: 449944, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 4416656, capacity: 4718592}
      collections: {young: 23, full: 1}
      tenuring_threshold: 2
      objects: {r8: {space: old}, k56: {space: old}, k69: {space: old}, k40: {space: old}, k29: {space: old}, r18: {space: eden}}
  - {new: 'ref[2]', as: r17}
  - {new: 'byte[19192]', as: r2}
  - {new: 'byte[8]', as: r1}
  - {new: 'byte[58864]', as: r8}
  - {new: 'ref[4238]'}
  - {new: 'byte[8]', as: r16}
  - {new: 'byte[46736]', as: r5}
  - {new: 'byte[8]', as: k86}
  - {new: 'ref[14270]', as: k42}
  - {new: 'ref[6596]'}
  - {new: 'ref[12350]', as: r11}
  - {new: 'byte[8]', as: r10}
  - {new: 'byte[53624]', as: r0}
  - {drop: r0}
  - {new: 'byte[57416]', as: r1}
  - {new: 'ref[3964]', as: r6}
  - {new: 'byte[8]', as: r12}
  - {new: 'byte[22320]', as: r7}
  - {new: 'byte[8]', as: k33}
  - {new: 'byte[36624]', as: r3}
  - {drop: r2}
  - {new: 'byte[79544]', as: r13}
  - {new: 'byte[8]', as: r7}
  - {drop: r10}
  - {new: 'byte[8]', as: r7}
  - {set: 'r11[11080]', to: k26}
  - {new: 'ref[2]', as: r11}
  - {new: 'byte[32456]', as: r18}
  - {new: 'byte[290424]'}
  - {new: 'ref[19514]', as: r12}
  - {new: 'byte[74296]', as: r11}
  - {new: 'byte[4768]', as: r11}
  - {new: 'byte[385152]'}
  - {set: 'k108[3480]', to: r17}
  - {new: 'byte[261720]'}
  - {new: 'byte[17144]', as: r6}
  - {new: 'byte[8]', as: r18}
  - {drop: r8}
  - {new: 'byte[14480]', as: r2}
  - {new: 'byte[225256]'}
  - {drop: r15}
  - {new: 'ref[7542]', as: r18}
  - {new: 'byte[7776]', as: r3}
  - {new: 'byte[381672]'}
  - expect:
      eden: {used: 381688, capacity: 2097152}
      from: {used: 606512, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 4471040, capacity: 4718592}
      collections: {young: 24, full: 1}
      tenuring_threshold: 2
      objects: {r4: {space: from, age: 2}, k6: {space: old}, k44: {space: from, age: 2}, k81: {space: from, age: 2}, k17: {space: old}}
  - {new: 'byte[8]', as: r4}
  - {new: 'ref[10306]', as: k54}
  - {new: 'byte[8]', as: r15}
  - {new: 'byte[59920]', as: r14}
  - {new: 'byte[78320]', as: r5}
  - {new: 'ref[4654]', as: k27}
  - {new: 'byte[119856]'}
  - {new: 'ref[2]', as: k30}
  - {new: 'byte[146712]'}
  - {new: 'ref[18612]', as: k44}
  - {new: 'byte[52416]', as: r18}
  - {new: 'byte[8]', as: r11}
  - {new: 'byte[20840]', as: r8}
  - {new: 'byte[8]', as: r3}
  - {new: 'ref[4166]', as: k43}
  - {new: 'byte[8]', as: r4}
  - {new: 'byte[266920]'}
  - {new: 'byte[362640]'}
  - {new: 'byte[7304]', as: r0}
  - {new: 'byte[342392]'}
  - {new: 'ref[6788]', as: r8}
  - {new: 'byte[8]', as: k91}
  - {new: 'ref[2]', as: k21}
  - {new: 'byte[68552]', as: r0}
  - {new: 'byte[50736]', as: k71}
  - expect:
      eden: {used: 50752, capacity: 2097152}
      from: {used: 745368, capacity: 1048576}
      to: {used: 0, capacity: 1048576}
      old: {used: 4682688, capacity: 4718592}
      collections: {young: 25, full: 1}
      tenuring_threshold: 2
      objects: {k102: {space: old}, k56: {space: old}, k3: {space: old}, k23: {space: old}, k40: {space: old}, k71: {space: eden}}
