name: injected-before-modules
about: MemberName has an injected word before its references, and an injected reference after them.
rules: [layout.injected]
profiles: [jdk7-jdk8]
flags: -Xms32m -Xmx32m
classes:
  java.lang.invoke.MemberName: {jdk: true, fields: {clazz: ref, name: ref, type: ref, flags: int, resolution: ref}}
expect:
  layout:
    java.lang.invoke.MemberName: {size: {jdk7: 48, jdk8: 56}, fields: {flags: 12, clazz: {jdk7: 24, jdk8: 32}}}
---
name: injected-word
about: MemberName has an injected word before its references.
rules: [layout.injected]
profiles: [jdk11+]
flags: -Xms32m -Xmx32m
classes:
  java.lang.invoke.MemberName:
    jdk: true
    fields: {clazz: ref, name: ref, type: ref, flags: int, method: ref, resolution: ref}
expect:
  layout: {java.lang.invoke.MemberName: {size: 48, fields: {flags: 12, clazz: 24}}}
---
name: injected-alone
about: A class that declares no field is larger than its header.
rules: [layout.injected]
profiles: [jdk11-jdk21]
flags: -Xms32m -Xmx32m
classes:
  java.lang.invoke.ResolvedMethodName: {jdk: true}
expect:
  layout: {java.lang.invoke.ResolvedMethodName: {size: 24}}
---
name: injected-in-class
about: Two words and two ints lie between the declared int of Class and its references.
rules: [layout.injected]
profiles: [jdk17-jdk21]
flags: -Xms32m -Xmx32m
classes:
  java.lang.Class:
    jdk: true
    fields:
      {cachedConstructor: ref, name: ref, module: ref, classLoader: ref, classData: ref, packageName: ref,
       componentType: ref, reflectionData: ref, classRedefinedCount: int, genericInfo: ref, enumConstants: ref,
       enumConstantDirectory: ref, annotationData: ref, annotationType: ref, classValueMap: ref}
expect:
  layout: {java.lang.Class: {size: 112, fields: {classRedefinedCount: 12, cachedConstructor: 40}}}
---
name: injected-is-inherited
about: A subclass's byte cannot take the place of the boolean that InternalError has injected.
rules: [layout.injected]
profiles: [jdk17+]
flags: -Xms32m -Xmx32m
classes:
  java.lang.Throwable:
    jdk: true
    fields: {backtrace: ref, detailMessage: ref, cause: ref, stackTrace: ref, depth: int, suppressedExceptions: ref}
  java.lang.Error: {jdk: true, extends: java.lang.Throwable}
  java.lang.VirtualMachineError: {jdk: true, abstract: true, extends: java.lang.Error}
  java.lang.InternalError: {jdk: true, extends: java.lang.VirtualMachineError}
  UnderError: {extends: java.lang.Error, fields: {b: byte}}
  UnderInternalError: {extends: java.lang.InternalError, fields: {b: byte}}
expect:
  layout: {UnderError: {fields: {b: 36}}, UnderInternalError: {fields: {b: 37}}}
---
name: not-the-jdks
about: A class that is not the JDK's has nothing injected, and the usual order.
just_misses: [layout.injected]
flags: -Xms32m -Xmx32m
classes:
  java.lang.invoke.MemberName: {fields: {clazz: ref, name: ref, type: ref, flags: int, resolution: ref}}
expect:
  layout: {java.lang.invoke.MemberName: {size: 32, fields: {flags: 12, clazz: 16}}}
---
name: fixed-order-before-modules
about: StackTraceElement has its references first, whatever the flag says.
rules: [layout.fixed-order]
profiles: [jdk7-jdk8]
flags: -Xms32m -Xmx32m -XX:FieldsAllocationStyle=1
classes:
  java.lang.StackTraceElement: {jdk: true, fields: {declaringClass: ref, methodName: ref, fileName: ref, lineNumber: int}}
expect:
  layout: {java.lang.StackTraceElement: {size: 32, fields: {declaringClass: 12, lineNumber: 24}}}
---
name: fixed-order-of-string
about: String has its reference first.
rules: [layout.fixed-order]
profiles: [jdk11]
flags: -Xms32m -Xmx32m
classes:
  java.lang.String: {jdk: true, fields: {value: ref, coder: byte, hash: int}}
expect:
  layout: {java.lang.String: {size: 24, fields: {value: 12, hash: 16, coder: 20}}}
---
name: fixed-order-is-not-inherited
about: A subclass of SoftReference has its primitives first.
just_misses: [layout.fixed-order]
profiles: [jdk7-jdk11]
flags: -Xms32m -Xmx32m
classes:
  java.lang.ref.Reference: {jdk: true, abstract: true, fields: {referent: ref, queue: ref, next: ref, discovered: ref}}
  java.lang.ref.SoftReference: {jdk: true, extends: java.lang.ref.Reference, fields: {timestamp: long}}
  Entry: {extends: java.lang.ref.SoftReference, fields: {key: ref, hash: int}}
expect:
  layout: {Entry: {size: 48, fields: {referent: 12, timestamp: 32, hash: 40, key: 44}}}
---
name: event-fields-on-jdk8
about: An event gains two longs.
rules: [layout.event-fields]
profiles: [jdk8]
flags: -Xms32m -Xmx32m
classes:
  jdk.jfr.Event: {jdk: true, abstract: true}
  Tick: {extends: jdk.jfr.Event, fields: {count: int}}
expect:
  layout: {Tick: {size: 32, fields: {count: 12}}}
---
name: event-fields
about: Each event that is not abstract gains two longs and a static reference.
rules: [layout.event-fields]
just_misses: [layout.event-fields]
profiles: [jdk11+]
flags: -Xms32m -Xmx32m
classes:
  jdk.internal.event.Event: {jdk: true, abstract: true}
  jdk.jfr.Event: {jdk: true, abstract: true, extends: jdk.internal.event.Event}
  Tick: {extends: jdk.jfr.Event, fields: {count: int}, statics: {total: long}}
  UnderTick: {extends: Tick}
  Abstract: {extends: jdk.jfr.Event, abstract: true, fields: {a: int}}
  UnderAbstract: {extends: Abstract, fields: {b: long}}
expect:
  layout:
    Tick: {size: 32, fields: {count: 12}, statics: {total: 8}}
    UnderTick: {size: 48}
    UnderAbstract: {size: 40, fields: {a: 12, b: 16}}
