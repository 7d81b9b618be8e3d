//! A query of one pipeline statistic.

use ash::vk;

use crate::{Commands, Gpu, nothing_runs, raw};

#[derive(Clone, Copy)]
pub struct Statistic<'g> {
    gpu: &'g Gpu,
    pool: vk::QueryPool,
}

impl Gpu {
    pub fn statistic(&self, counted: vk::QueryPipelineStatisticFlags) -> Statistic<'_> {
        let info =
            vk::QueryPoolCreateInfo::default().query_type(vk::QueryType::PIPELINE_STATISTICS);
        let info = info.query_count(1).pipeline_statistics(counted);
        Statistic { gpu: self, pool: self.own(raw!(self.create_query_pool(&info, None))) }
    }

    /// Waits for the first queries of `pool`, each of which has one value.
    pub fn query_results<const N: usize>(&self, pool: vk::QueryPool) -> [u64; N] {
        let mut results = [0; N];
        if !nothing_runs() {
            let flags = vk::QueryResultFlags::WAIT | vk::QueryResultFlags::TYPE_64;
            raw!(self.get_query_pool_results(pool, 0, &mut results, flags)).unwrap();
        }
        results
    }

    pub fn compute_invocations(&self) -> Statistic<'_> {
        self.statistic(vk::QueryPipelineStatisticFlags::COMPUTE_SHADER_INVOCATIONS)
    }
}

impl Statistic<'_> {
    /// Waits for the latest count.
    pub fn count(self) -> u32 {
        self.gpu.query_results::<1>(self.pool)[0] as u32
    }
}

impl Commands<'_> {
    /// Counts `statistic` from zero during `body`.
    pub fn counting(&self, statistic: Statistic, body: impl FnOnce(&Self) -> &Self) -> &Self {
        raw!(self.gpu.cmd_reset_query_pool(self.handle, statistic.pool, 0, 1));
        raw!(self.gpu.cmd_begin_query(self.handle, statistic.pool, 0, Default::default()));
        body(self).raw(|cb| raw!(self.gpu.cmd_end_query(cb, statistic.pool, 0)))
    }
}
