//! Picks the instructions at run time, so that a default build is the fast one.

/// Runs `kernel` with AVX2, BMI and POPCNT where the processor has them. Only what is inlined gains.
#[inline(always)]
pub fn with_best_instructions<T>(kernel: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
    {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_avx2<T>(kernel: impl FnOnce() -> T) -> T {
            kernel()
        }
        #[allow(unsafe_code)]
        // SAFETY: the processor has just been found to have these features.
        return unsafe { with_avx2(kernel) };
    }
    kernel()
}
