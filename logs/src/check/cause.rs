//! The causes by which pauses and promotions are added up.

/// Why a pause ran, or why objects were promoted.
#[derive(Debug, PartialEq, Eq)]
pub struct Cause {
    /// In a few words.
    pub summary: &'static str,
    /// The flags that are inputs of the rule behind it.
    pub flags: &'static str,
}

macro_rules! causes {
    ($($name:ident: $summary:literal, $flags:literal;)*) => {
        $(pub(super) static $name: Cause = Cause { summary: $summary, flags: $flags };)*
    };
}

causes! {
    EDEN_FULL: "eden is full", "-Xmn -XX:NewRatio -XX:SurvivorRatio";
    EDEN_REGIONS: "eden is full", "-XX:MaxGCPauseMillis -Xmn -XX:G1MaxNewSizePercent";
    PROGRAM: "System.gc()", "-XX:+DisableExplicitGC";
    PROGRAM_WITH_CYCLES: "System.gc()", "-XX:+DisableExplicitGC -XX:+ExplicitGCInvokesConcurrent";
    TOOL: "a tool's request", "";
    METADATA: "class metadata", "-XX:MetaspaceSize -XX:MaxMetaspaceSize";
    PERMANENT: "class metadata", "-XX:PermSize -XX:MaxPermSize";
    OTHER: "a cause with no rule", "";
    UNKNOWN: "the log does not say", "";

    DECLINED: "old looks too full", "-Xmx -Xmn -XX:NewRatio";
    DECLINED_BY_CAPACITY: "old looks too full", "-Xms -Xmx -Xmn -XX:NewRatio";
    FAILED: "promotion failed", "-Xmx -Xmn -XX:NewRatio";
    OLD_GREW: "old had to grow", "-Xms -XX:MinHeapFreeRatio -XX:MaxHeapFreeRatio";
    OLD_FULL: "old is nearly full", "-Xmx -Xmn -XX:NewRatio";
    NO_ROOM: "no room for an object", "-Xmx -Xmn -XX:NewRatio";
    PRESSURE: "the heap is full", "-Xmx";

    CMS_CYCLE: "a cycle", "-XX:CMSInitiatingOccupancyFraction -XX:+UseCMSInitiatingOccupancyOnly";
    CMS_FAILURE: "concurrent mode failure", "-XX:CMSInitiatingOccupancyFraction -Xmx -Xmn";
    G1_CYCLE: "a cycle", "-XX:InitiatingHeapOccupancyPercent -Xms -Xmx";
    MIXED: "old regions to reclaim", "-XX:G1MixedGCCountTarget -XX:G1HeapWastePercent";
    HUMONGOUS: "a humongous object", "-XX:G1HeapRegionSize -Xmx";
    EVACUATION_FAILED: "evacuation failed", "-Xmx -XX:G1ReservePercent -XX:InitiatingHeapOccupancyPercent";
    NO_REGION: "no free region", "-Xmx -XX:InitiatingHeapOccupancyPercent";

    OVERFLOW: "survivors overflowed", "-XX:SurvivorRatio -Xmn";
    EARLY: "the threshold had fallen", "-XX:TargetSurvivorRatio -XX:SurvivorRatio -Xmn";
    ADAPTED: "the adaptive threshold", "-XX:InitialTenuringThreshold -XX:-UseAdaptiveSizePolicy";
    AGED: "the greatest age", "-XX:MaxTenuringThreshold";
    SOME_AGE: "an age that is not logged", "-XX:MaxTenuringThreshold -XX:SurvivorRatio -Xmn";
}
