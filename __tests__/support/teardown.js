export default () => Promise.all([globalThis.stopPostgres(), globalThis.stopSpark?.()]);
