import { tryGeneratedPlans } from '../differential/trying.js';
import { onSpark } from '../support/spark.js';

await tryGeneratedPlans(onSpark, 12);
