import { runPlan } from '../support/running.js';
import { tryGeneratedPlans } from './trying.js';

await tryGeneratedPlans(runPlan, 50);
