export { LifeBoard } from '../../../life-board/LifeBoard';
