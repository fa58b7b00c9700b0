declare {i64, i1} @llvm.umul.with.overflow.i64(i64, i64)
@thalweg_memory = external global i64
declare i64 @thalweg_acquire(i64, ptr, i64, ptr)
declare i1 @thalweg_claim(i64, i64)
declare void @thalweg_retain(i64)
declare void @thalweg_release(i64)
declare i64 @thalweg_poll(i64)
declare i64 @llvm.smax.i64(i64, i64)
declare i64 @llvm.smin.i64(i64, i64)
declare <16 x double> @llvm.fabs.v16f64(<16 x double>)
declare <8 x double> @llvm.fma.v8f64(<8 x double>, <8 x double>, <8 x double>)
declare <8 x double> @llvm.fabs.v8f64(<8 x double>)
declare <8 x double> @llvm.sqrt.v8f64(<8 x double>)
declare i64 @llvm.ctpop.i64(i64)
declare <16 x double> @llvm.masked.load.v16f64.p0(ptr, i32, <16 x i1>, <16 x double>)
declare void @llvm.masked.store.v8i8.p0(<8 x i8>, ptr, i32, <8 x i1>)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
declare <8 x i64> @llvm.masked.load.v8i64.p0(ptr, i32, <8 x i1>, <8 x i64>)
declare void @thalweg_set_aside(ptr, ptr)
declare <64 x i8> @llvm.masked.load.v64i8.p0(ptr, i32, <64 x i1>, <64 x i8>)
declare <8 x i64> @llvm.smin.v8i64(<8 x i64>, <8 x i64>)
declare <8 x i64> @llvm.smax.v8i64(<8 x i64>, <8 x i64>)
declare <8 x i64> @llvm.umin.v8i64(<8 x i64>, <8 x i64>)
declare void @llvm.masked.store.v8i64.p0(<8 x i64>, ptr, i32, <8 x i1>)
declare void @llvm.masked.store.v16f64.p0(<16 x double>, ptr, i32, <16 x i1>)
declare void @thalweg_release_spares(ptr)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v50 = alloca i1
  %v70 = alloca i64
  store i64 0, ptr %v70
  %v82 = alloca i64
  %v91 = alloca i64
  %v116 = alloca i64
  %v141 = alloca i64
  store i64 0, ptr %v141
  %v153 = alloca i64
  %v162 = alloca i64
  %v171 = alloca i64
  store i64 0, ptr %v171
  %v182 = alloca i64
  %v195 = alloca i64
  %v213 = alloca i64
  store i64 0, ptr %v213
  %v225 = alloca i64
  %v244 = alloca i64
  store i64 0, ptr %v244
  %v245 = alloca i64
  store i64 0, ptr %v245
  %v246 = alloca i64
  store i64 0, ptr %v246
  %v247 = alloca i64
  %v248 = alloca ptr
  %v249 = alloca ptr
  %v250 = alloca ptr
  %v257 = alloca i64
  %v294 = alloca [8 x i64]
  store [8 x i64] zeroinitializer, ptr %v294
  %v295 = alloca i64
  store i64 0, ptr %v295
  %v321 = alloca i64
  store i64 0, ptr %v321
  %v333 = alloca [9 x i64], align 64
  %v381 = alloca <8 x i64>
  %v382 = alloca <8 x i64>
  %v383 = alloca <8 x i64>
  %v384 = alloca <8 x i64>
  %v386 = alloca i64
  %v405 = alloca <8 x i64>
  %v406 = alloca <8 x i64>
  %v407 = alloca <8 x i64>
  %v408 = alloca <8 x i64>
  %v409 = alloca i64
  %v474 = alloca i64
  store i64 0, ptr %v474
  %v486 = alloca [5 x i64], align 64
  %v509 = alloca i64
  store i64 0, ptr %v509
  %v520 = alloca i64
  %v521 = alloca i64
  %v577 = alloca i64
  store i64 0, ptr %v577
  %v589 = alloca [8 x i64], align 64
  %v641 = alloca i64
  store i64 0, ptr %v641
  %v720 = alloca [8 x i64], align 64
  %v754 = alloca i64
  %v775 = alloca i64
  %v835 = alloca i64
  %v856 = alloca i64
  %v895 = alloca i64
  store i64 0, ptr %v895
  %v906 = alloca [5 x i64], align 64
  %v937 = alloca <8 x i64>
  %v938 = alloca <8 x i64>
  %v939 = alloca <8 x i64>
  %v940 = alloca <8 x i64>
  %v941 = alloca i64
  %v960 = alloca <8 x i64>
  %v961 = alloca <8 x i64>
  %v962 = alloca <8 x i64>
  %v963 = alloca <8 x i64>
  %v964 = alloca i64
  %v1015 = alloca i64
  store i64 0, ptr %v1015
  %v1026 = alloca [5 x i64], align 64
  %v1053 = alloca i64
  store i64 0, ptr %v1053
  %v1064 = alloca i64
  %v1065 = alloca i64
  %v1117 = alloca i64
  store i64 0, ptr %v1117
  %v1129 = alloca [8 x i64], align 64
  %v1179 = alloca i64
  store i64 0, ptr %v1179
  %v1191 = alloca i64
  store i64 0, ptr %v1191
  %v1202 = alloca i64
  store i64 0, ptr %v1202
  %v1404 = alloca [16 x i64], align 64
  %v1497 = alloca i64
  %v1519 = alloca i64
  %v1550 = alloca i64
  %v1579 = alloca i64
  %v1609 = alloca i64
  %v1654 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = getelementptr i8, ptr %v3, i64 88
  %v5 = load i64, ptr %v4
  %v6 = inttoptr i64 %v5 to ptr
  %v7 = getelementptr i8, ptr %v3, i64 80
  %v8 = load i64, ptr %v7
  %v9 = add i64 %a0, 80
  %v10 = inttoptr i64 %v9 to ptr
  %v11 = getelementptr i8, ptr %v10, i64 16
  %v12 = load i64, ptr %v11
  %v13 = getelementptr i8, ptr %v10, i64 24
  %v14 = load i64, ptr %v13
  %v15 = inttoptr i64 %v12 to ptr
  %v16 = load i64, ptr %v15
  %v17 = inttoptr i64 %v14 to ptr
  %v18 = load i64, ptr %v17
  %v19 = getelementptr i8, ptr %v3, i64 120
  %v20 = load i64, ptr %v19
  %v21 = inttoptr i64 %v20 to ptr
  %v22 = getelementptr i8, ptr %v3, i64 112
  %v23 = load i64, ptr %v22
  %v24 = add i64 %a0, 112
  %v25 = inttoptr i64 %v24 to ptr
  %v26 = getelementptr i8, ptr %v25, i64 16
  %v27 = load i64, ptr %v26
  %v28 = getelementptr i8, ptr %v25, i64 24
  %v29 = load i64, ptr %v28
  %v30 = inttoptr i64 %v27 to ptr
  %v31 = load i64, ptr %v30
  %v32 = inttoptr i64 %v29 to ptr
  %v33 = load i64, ptr %v32
  %v34 = icmp eq i64 %v16, 40
  %v35 = and i1 true, %v34
  %v36 = icmp eq i64 %v18, 8
  %v37 = icmp slt i64 40, 2
  %v38 = or i1 %v36, %v37
  %v39 = icmp eq i64 40, 0
  %v40 = or i1 %v38, %v39
  %v41 = and i1 %v35, %v40
  %v42 = icmp eq i64 %v31, 42
  %v43 = and i1 %v41, %v42
  %v44 = icmp eq i64 %v33, 8
  %v45 = icmp slt i64 42, 2
  %v46 = or i1 %v44, %v45
  %v47 = icmp eq i64 42, 0
  %v48 = or i1 %v46, %v47
  %v49 = and i1 %v43, %v48
  store i1 %v49, ptr %v50
  %v51 = load i1, ptr %v50
  %v52 = xor i1 %v51, -1
  br i1 %v52, label %b53, label %b54, !prof !0
b53:
  ret i64 -1
b55:
  br label %b54
b54:
  %v56 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 16, i64 42)
  %v57 = extractvalue {i64, i1} %v56, 0
  %v58 = extractvalue {i64, i1} %v56, 1
  %v59 = xor i1 %v58, -1
  %v60 = icmp sge i64 42, 0
  %v61 = and i1 %v59, %v60
  %v62 = and i1 true, %v61
  %v63 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v57, i64 40)
  %v64 = extractvalue {i64, i1} %v63, 0
  %v65 = extractvalue {i64, i1} %v63, 1
  %v66 = xor i1 %v65, -1
  %v67 = icmp sge i64 40, 0
  %v68 = and i1 %v66, %v67
  %v69 = and i1 %v62, %v68
  %v71 = select i1 %v69, i64 %v64, i64 -1
  %v72 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v70, i64 %v71, ptr null)
  %v73 = icmp eq i64 %v72, 0
  br i1 %v73, label %b74, label %b75, !prof !0
b74:
  %v76 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v76, label %b77, label %b78
b77:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b78
b78:
  store i64 -3, ptr %v0
  br label %b2
b79:
  br label %b75
b75:
  %v80 = inttoptr i64 %v72 to ptr
  %v81 = getelementptr i8, ptr %v80, i64 64
  store i64 0, ptr %v82
  br label %b83
b83:
  %v85 = load i64, ptr %v82
  %v86 = icmp sge i64 %v85, 42
  br i1 %v86, label %b84, label %b87
b87:
  %v88 = mul i64 %v85, 8
  %v89 = getelementptr i8, ptr %v21, i64 %v88
  %v90 = load double, ptr %v89, align 1
  store i64 0, ptr %v91
  %v100 = fmul double 0x0000000000000000, %v90
  %v101 = fsub double %v100, 0x0000000000000000
  %v102 = insertelement <1 x double> poison, double %v101, i32 0
  %v103 = shufflevector <1 x double> %v102, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v105 = fadd double 0x0000000000000000, %v90
  %v106 = fadd double 0x0000000000000000, %v105
  %v107 = mul i64 %v85, 640
  %v109 = getelementptr i8, ptr %v81, i64 %v107
  %v111 = insertelement <1 x double> poison, double %v106, i32 0
  %v112 = shufflevector <1 x double> %v111, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b92
b92:
  %v94 = load i64, ptr %v91
  %v95 = icmp sge i64 %v94, 2
  br i1 %v95, label %b93, label %b96
b96:
  %v97 = mul i64 %v94, 128
  %v98 = getelementptr i8, ptr %v6, i64 %v97
  %v99 = load <16 x double>, ptr %v98, align 1
  %v104 = fadd <16 x double> %v99, %v103
  %v108 = mul i64 %v94, 256
  %v110 = getelementptr i8, ptr %v109, i64 %v108
  %v113 = shufflevector <16 x double> %v104, <16 x double> %v112, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %v114 = shufflevector <32 x double> %v113, <32 x double> poison, <32 x i32> <i32 0, i32 16, i32 1, i32 17, i32 2, i32 18, i32 3, i32 19, i32 4, i32 20, i32 5, i32 21, i32 6, i32 22, i32 7, i32 23, i32 8, i32 24, i32 9, i32 25, i32 10, i32 26, i32 11, i32 27, i32 12, i32 28, i32 13, i32 29, i32 14, i32 30, i32 15, i32 31>
  store <32 x double> %v114, ptr %v110, align 1
  %v115 = add nsw i64 %v94, 1
  store i64 %v115, ptr %v91
  br label %b92
b93:
  store i64 32, ptr %v116
  %v125 = shufflevector <1 x double> %v102, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v129 = shufflevector <1 x double> %v111, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b117
b117:
  %v119 = load i64, ptr %v116
  %v120 = icmp sge i64 %v119, 40
  br i1 %v120, label %b118, label %b121
b121:
  %v122 = mul i64 %v119, 8
  %v123 = getelementptr i8, ptr %v6, i64 %v122
  %v124 = load <8 x double>, ptr %v123, align 1
  %v126 = fadd <8 x double> %v124, %v125
  %v127 = mul i64 %v119, 16
  %v128 = getelementptr i8, ptr %v109, i64 %v127
  %v130 = shufflevector <8 x double> %v126, <8 x double> %v129, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v131 = shufflevector <16 x double> %v130, <16 x double> poison, <16 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11, i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  store <16 x double> %v131, ptr %v128, align 1
  %v132 = add nsw i64 %v119, 8
  store i64 %v132, ptr %v116
  br label %b117
b118:
  %v133 = add nsw i64 %v85, 1
  store i64 %v133, ptr %v82
  br label %b83
b84:
  %v134 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 1680)
  %v135 = extractvalue {i64, i1} %v134, 0
  %v136 = extractvalue {i64, i1} %v134, 1
  %v137 = xor i1 %v136, -1
  %v138 = icmp sge i64 1680, 0
  %v139 = and i1 %v137, %v138
  %v140 = and i1 true, %v139
  %v142 = select i1 %v140, i64 %v135, i64 -1
  %v143 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v141, i64 %v142, ptr null)
  %v144 = icmp eq i64 %v143, 0
  br i1 %v144, label %b145, label %b146, !prof !0
b145:
  %v147 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v147, label %b148, label %b149
b148:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b149
b149:
  store i64 -3, ptr %v0
  br label %b2
b150:
  br label %b146
b146:
  %v151 = inttoptr i64 %v143 to ptr
  %v152 = getelementptr i8, ptr %v151, i64 64
  store i64 0, ptr %v153
  br label %b154
b154:
  %v156 = load i64, ptr %v153
  %v157 = icmp sge i64 %v156, 52
  br i1 %v157, label %b155, label %b158
b158:
  %v159 = mul i64 %v156, 256
  %v160 = getelementptr i8, ptr %v152, i64 %v159
  store <32 x i64> splat (i64 0), ptr %v160, align 1
  %v161 = add nsw i64 %v156, 1
  store i64 %v161, ptr %v153
  br label %b154
b155:
  store i64 1664, ptr %v162
  br label %b163
b163:
  %v165 = load i64, ptr %v162
  %v166 = icmp sge i64 %v165, 1680
  br i1 %v166, label %b164, label %b167
b167:
  %v168 = mul i64 %v165, 8
  %v169 = getelementptr i8, ptr %v152, i64 %v168
  store <8 x i64> splat (i64 0), ptr %v169, align 1
  %v170 = add nsw i64 %v165, 8
  store i64 %v170, ptr %v162
  br label %b163
b164:
  %v172 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v171, i64 %v142, ptr null)
  %v173 = icmp eq i64 %v172, 0
  br i1 %v173, label %b174, label %b175, !prof !0
b174:
  %v176 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v176, label %b177, label %b178
b177:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b178
b178:
  store i64 -3, ptr %v0
  br label %b2
b179:
  br label %b175
b175:
  %v180 = inttoptr i64 %v172 to ptr
  %v181 = getelementptr i8, ptr %v180, i64 64
  store i64 0, ptr %v182
  br label %b183
b183:
  %v185 = load i64, ptr %v182
  %v186 = icmp sge i64 %v185, 52
  br i1 %v186, label %b184, label %b187
b187:
  %v188 = mul i64 %v185, 256
  %v189 = getelementptr i8, ptr %v181, i64 %v188
  %v190 = mul i64 %v185, 32
  %v191 = insertelement <1 x i64> poison, i64 %v190, i32 0
  %v192 = shufflevector <1 x i64> %v191, <1 x i64> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v193 = add <32 x i64> %v192, <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7, i64 8, i64 9, i64 10, i64 11, i64 12, i64 13, i64 14, i64 15, i64 16, i64 17, i64 18, i64 19, i64 20, i64 21, i64 22, i64 23, i64 24, i64 25, i64 26, i64 27, i64 28, i64 29, i64 30, i64 31>
  store <32 x i64> %v193, ptr %v189, align 1
  %v194 = add nsw i64 %v185, 1
  store i64 %v194, ptr %v182
  br label %b183
b184:
  store i64 1664, ptr %v195
  br label %b196
b196:
  %v198 = load i64, ptr %v195
  %v199 = icmp sge i64 %v198, 1680
  br i1 %v199, label %b197, label %b200
b200:
  %v201 = mul i64 %v198, 8
  %v202 = getelementptr i8, ptr %v181, i64 %v201
  %v203 = insertelement <1 x i64> poison, i64 %v198, i32 0
  %v204 = shufflevector <1 x i64> %v203, <1 x i64> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v205 = add <8 x i64> %v204, <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7>
  store <8 x i64> %v205, ptr %v202, align 1
  %v206 = add nsw i64 %v198, 8
  store i64 %v206, ptr %v195
  br label %b196
b197:
  %v207 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 16, i64 1680)
  %v208 = extractvalue {i64, i1} %v207, 0
  %v209 = extractvalue {i64, i1} %v207, 1
  %v210 = xor i1 %v209, -1
  %v211 = and i1 %v210, %v138
  %v212 = and i1 true, %v211
  %v214 = select i1 %v212, i64 %v208, i64 -1
  %v215 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v213, i64 %v214, ptr null)
  %v216 = icmp eq i64 %v215, 0
  br i1 %v216, label %b217, label %b218, !prof !0
b217:
  %v219 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v219, label %b220, label %b221
b220:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b221
b221:
  store i64 -3, ptr %v0
  br label %b2
b222:
  br label %b218
b218:
  %v223 = inttoptr i64 %v215 to ptr
  %v224 = getelementptr i8, ptr %v223, i64 64
  store i64 0, ptr %v225
  br label %b226
b226:
  %v228 = load i64, ptr %v225
  %v229 = icmp sge i64 %v228, 105
  br i1 %v229, label %b227, label %b230
b230:
  %v231 = mul i64 %v228, 256
  %v232 = getelementptr i8, ptr %v81, i64 %v231
  %v233 = load <32 x double>, ptr %v232, align 1
  %v234 = shufflevector <32 x double> %v233, <32 x double> poison, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30>
  %v235 = getelementptr i8, ptr %v232, i64 8
  %v236 = getelementptr i8, ptr %v235, i64 -8
  %v237 = load <32 x double>, ptr %v236, align 1
  %v238 = shufflevector <32 x double> %v237, <32 x double> poison, <16 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25, i32 27, i32 29, i32 31>
  %v239 = getelementptr i8, ptr %v224, i64 %v231
  %v240 = shufflevector <16 x double> %v234, <16 x double> %v238, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %v241 = shufflevector <32 x double> %v240, <32 x double> poison, <32 x i32> <i32 0, i32 16, i32 1, i32 17, i32 2, i32 18, i32 3, i32 19, i32 4, i32 20, i32 5, i32 21, i32 6, i32 22, i32 7, i32 23, i32 8, i32 24, i32 9, i32 25, i32 10, i32 26, i32 11, i32 27, i32 12, i32 28, i32 13, i32 29, i32 14, i32 30, i32 15, i32 31>
  store <32 x double> %v241, ptr %v239, align 1
  %v242 = add nsw i64 %v228, 1
  store i64 %v242, ptr %v225
  br label %b226
b227:
  store i64 1680, ptr %v247
  %v251 = load i64, ptr %v244
  store ptr %v81, ptr %v248
  store i64 %v72, ptr %v244
  %v252 = load i64, ptr %v244
  call void @thalweg_retain(i64 %v252)
  %v253 = load i64, ptr %v245
  store ptr %v181, ptr %v249
  store i64 %v172, ptr %v245
  %v254 = load i64, ptr %v245
  call void @thalweg_retain(i64 %v254)
  %v255 = load i64, ptr %v246
  store ptr %v224, ptr %v250
  store i64 %v215, ptr %v246
  %v256 = load i64, ptr %v246
  call void @thalweg_retain(i64 %v256)
  call void @thalweg_release(i64 %v251)
  call void @thalweg_release(i64 %v253)
  call void @thalweg_release(i64 %v255)
  store i64 0, ptr %v257
  %v334 = getelementptr i8, ptr %v333, i64 8
  %v335 = getelementptr i8, ptr %v333, i64 16
  %v336 = getelementptr i8, ptr %v333, i64 24
  %v337 = getelementptr i8, ptr %v333, i64 32
  %v338 = getelementptr i8, ptr %v333, i64 40
  %v339 = getelementptr i8, ptr %v333, i64 48
  %v340 = getelementptr i8, ptr %v333, i64 56
  %v341 = getelementptr i8, ptr %v333, i64 64
  %v358 = ptrtoint ptr %v333 to i64
  %v419 = trunc <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7> to <8 x i32>
  %v487 = getelementptr i8, ptr %v486, i64 8
  %v488 = getelementptr i8, ptr %v486, i64 16
  %v489 = getelementptr i8, ptr %v486, i64 24
  %v490 = getelementptr i8, ptr %v486, i64 32
  %v500 = ptrtoint ptr %v486 to i64
  %v544 = icmp ugt i64 1, 63
  %v550 = icmp ugt i64 2, 63
  %v556 = icmp ugt i64 4, 63
  %v562 = icmp ugt i64 56, 63
  %v590 = getelementptr i8, ptr %v589, i64 8
  %v591 = getelementptr i8, ptr %v589, i64 16
  %v592 = getelementptr i8, ptr %v589, i64 24
  %v593 = getelementptr i8, ptr %v589, i64 32
  %v594 = getelementptr i8, ptr %v589, i64 40
  %v595 = getelementptr i8, ptr %v589, i64 48
  %v596 = getelementptr i8, ptr %v589, i64 56
  %v604 = ptrtoint ptr %v589 to i64
  %v721 = getelementptr i8, ptr %v720, i64 8
  %v722 = getelementptr i8, ptr %v720, i64 16
  %v723 = getelementptr i8, ptr %v720, i64 24
  %v724 = getelementptr i8, ptr %v720, i64 32
  %v725 = getelementptr i8, ptr %v720, i64 40
  %v726 = getelementptr i8, ptr %v720, i64 48
  %v727 = getelementptr i8, ptr %v720, i64 56
  %v728 = ptrtoint ptr %v720 to i64
  %v776 = insertelement <1 x ptr> poison, ptr %v775, i32 0
  %v777 = shufflevector <1 x ptr> %v776, <1 x ptr> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v907 = getelementptr i8, ptr %v906, i64 8
  %v908 = getelementptr i8, ptr %v906, i64 16
  %v909 = getelementptr i8, ptr %v906, i64 24
  %v910 = getelementptr i8, ptr %v906, i64 32
  %v918 = ptrtoint ptr %v906 to i64
  %v1027 = getelementptr i8, ptr %v1026, i64 8
  %v1028 = getelementptr i8, ptr %v1026, i64 16
  %v1029 = getelementptr i8, ptr %v1026, i64 24
  %v1030 = getelementptr i8, ptr %v1026, i64 32
  %v1031 = ptrtoint ptr %v1026 to i64
  %v1130 = getelementptr i8, ptr %v1129, i64 8
  %v1131 = getelementptr i8, ptr %v1129, i64 16
  %v1132 = getelementptr i8, ptr %v1129, i64 24
  %v1133 = getelementptr i8, ptr %v1129, i64 32
  %v1134 = getelementptr i8, ptr %v1129, i64 40
  %v1135 = getelementptr i8, ptr %v1129, i64 48
  %v1136 = getelementptr i8, ptr %v1129, i64 56
  %v1137 = ptrtoint ptr %v1129 to i64
  %v1405 = getelementptr i8, ptr %v1404, i64 8
  %v1406 = getelementptr i8, ptr %v1404, i64 16
  %v1407 = getelementptr i8, ptr %v1404, i64 24
  %v1408 = getelementptr i8, ptr %v1404, i64 32
  %v1409 = getelementptr i8, ptr %v1404, i64 40
  %v1410 = getelementptr i8, ptr %v1404, i64 48
  %v1411 = getelementptr i8, ptr %v1404, i64 56
  %v1412 = getelementptr i8, ptr %v1404, i64 64
  %v1413 = getelementptr i8, ptr %v1404, i64 72
  %v1414 = getelementptr i8, ptr %v1404, i64 80
  %v1415 = getelementptr i8, ptr %v1404, i64 88
  %v1416 = getelementptr i8, ptr %v1404, i64 96
  %v1417 = getelementptr i8, ptr %v1404, i64 104
  %v1418 = getelementptr i8, ptr %v1404, i64 112
  %v1419 = getelementptr i8, ptr %v1404, i64 120
  %v1420 = ptrtoint ptr %v1404 to i64
  %v1520 = insertelement <1 x ptr> poison, ptr %v1519, i32 0
  %v1521 = shufflevector <1 x ptr> %v1520, <1 x ptr> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v1551 = insertelement <1 x ptr> poison, ptr %v1550, i32 0
  %v1552 = shufflevector <1 x ptr> %v1551, <1 x ptr> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v1580 = insertelement <1 x ptr> poison, ptr %v1579, i32 0
  %v1581 = shufflevector <1 x ptr> %v1580, <1 x ptr> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v1610 = insertelement <1 x ptr> poison, ptr %v1609, i32 0
  %v1611 = shufflevector <1 x ptr> %v1610, <1 x ptr> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v1655 = insertelement <1 x ptr> poison, ptr %v1654, i32 0
  %v1656 = shufflevector <1 x ptr> %v1655, <1 x ptr> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b258
b258:
  %v260 = load i64, ptr %v257
  %v261 = icmp sge i64 %v260, 20
  br i1 %v261, label %b259, label %b262
b262:
  %v263 = load i64, ptr %v247
  %v264 = load ptr, ptr %v248
  %v265 = load i64, ptr %v244
  %v266 = load ptr, ptr %v249
  %v267 = load i64, ptr %v245
  %v268 = load ptr, ptr %v250
  %v269 = load i64, ptr %v246
  %v270 = load i64, ptr %v1
  %v271 = sub i64 %v270, 1001
  store i64 %v271, ptr %v1
  %v272 = load i64, ptr %v1
  %v273 = icmp slt i64 %v272, 0
  br i1 %v273, label %b274, label %b275, !prof !0
b274:
  store i64 524288, ptr %v1
  %v276 = call i64 @thalweg_poll(i64 %a0)
  %v277 = icmp slt i64 %v276, 0
  br i1 %v277, label %b278, label %b279
b278:
  store i64 %v276, ptr %v0
  br label %b2
b280:
  br label %b279
b279:
  br label %b275
b275:
  %v282 = icmp eq i64 %v263, 0
  br i1 %v282, label %b283, label %b284
b283:
  br label %b243
b285:
  br label %b281
b286:
  br label %b284
b284:
  br label %b281
b281:
  %v287 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 1, i64 %v263)
  %v288 = extractvalue {i64, i1} %v287, 0
  %v289 = extractvalue {i64, i1} %v287, 1
  %v290 = xor i1 %v289, -1
  %v291 = icmp sge i64 %v263, 0
  %v292 = and i1 %v290, %v291
  %v293 = and i1 true, %v292
  %v296 = select i1 %v293, i64 %v288, i64 -1
  %v297 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v295, i64 %v296, ptr %v294)
  %v298 = icmp eq i64 %v297, 0
  br i1 %v298, label %b299, label %b300, !prof !0
b299:
  %v301 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v301, label %b302, label %b303
b302:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b303
b303:
  store i64 -3, ptr %v0
  br label %b2
b304:
  br label %b300
b300:
  %v305 = inttoptr i64 %v297 to ptr
  %v306 = getelementptr i8, ptr %v305, i64 64
  %v307 = ashr i64 %v263, 11
  %v308 = mul i64 %v307, 2048
  %v309 = sub i64 %v263, %v308
  %v310 = icmp sge i64 %v309, 1
  %v311 = zext i1 %v310 to i64
  %v312 = add i64 %v307, %v311
  %v313 = call i64 @llvm.smax.i64(i64 0, i64 %v312)
  %v314 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 %v313)
  %v315 = extractvalue {i64, i1} %v314, 0
  %v316 = extractvalue {i64, i1} %v314, 1
  %v317 = xor i1 %v316, -1
  %v318 = icmp sge i64 %v313, 0
  %v319 = and i1 %v317, %v318
  %v320 = and i1 true, %v319
  %v322 = select i1 %v320, i64 %v315, i64 -1
  %v323 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v321, i64 %v322, ptr %v294)
  %v324 = icmp eq i64 %v323, 0
  br i1 %v324, label %b325, label %b326, !prof !0
b325:
  %v327 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v327, label %b328, label %b329
b328:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b329
b329:
  store i64 -3, ptr %v0
  br label %b2
b330:
  br label %b326
b326:
  %v331 = inttoptr i64 %v323 to ptr
  %v332 = getelementptr i8, ptr %v331, i64 64
  store i64 %v263, ptr %v333
  store ptr %v264, ptr %v334
  store i64 %v265, ptr %v335
  store ptr %v268, ptr %v336
  store i64 %v269, ptr %v337
  store ptr %v306, ptr %v338
  store i64 %v297, ptr %v339
  store ptr %v332, ptr %v340
  store i64 %v323, ptr %v341
  %v342 = mul i64 %v312, 5
  %v343 = ashr i64 %v312, 1
  %v344 = mul i64 %v312, -10368
  %v345 = mul i64 %v344, %v343
  %v346 = mul i64 %v343, 2048
  %v347 = add i64 %v346, 2048
  %v348 = call i64 @llvm.smin.i64(i64 %v347, i64 %v263)
  %v349 = ashr i64 %v348, 3
  %v350 = mul i64 %v312, 51
  %v351 = mul i64 %v350, %v349
  %v352 = ashr i64 %v348, 4
  %v353 = mul i64 %v312, -21
  %v354 = mul i64 %v353, %v352
  %v355 = add i64 %v342, %v345
  %v356 = add i64 %v355, %v351
  %v357 = add i64 %v356, %v354
  %v359 = icmp sgt i64 %v312, 0
  br i1 %v359, label %b360, label %b361
b360:
  %v362 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line45 to i64), i64 %v358, i64 %a0, i64 %v312, i64 %v357, i64 1)
  %v363 = icmp ne i64 %v362, 0
  br i1 %v363, label %b364, label %b365, !prof !0
b364:
  store i64 %v362, ptr %v0
  br label %b2
b366:
  br label %b365
b365:
  br label %b361
b361:
  %v367 = load i64, ptr %v1
  %v368 = ashr i64 %v312, 3
  %v369 = mul i64 %v368, 6
  %v370 = call i64 @llvm.smax.i64(i64 0, i64 %v369)
  %v371 = sub i64 %v367, %v370
  store i64 %v371, ptr %v1
  %v372 = load i64, ptr %v1
  %v373 = icmp slt i64 %v372, 0
  br i1 %v373, label %b374, label %b375, !prof !0
b374:
  store i64 524288, ptr %v1
  %v376 = call i64 @thalweg_poll(i64 %a0)
  %v377 = icmp slt i64 %v376, 0
  br i1 %v377, label %b378, label %b379
b378:
  store i64 %v376, ptr %v0
  br label %b2
b380:
  br label %b379
b379:
  br label %b375
b375:
  store <8 x i64> splat (i64 0), ptr %v381
  store <8 x i64> splat (i64 0), ptr %v382
  store <8 x i64> splat (i64 0), ptr %v383
  store <8 x i64> splat (i64 0), ptr %v384
  %v385 = mul i64 %v368, 8
  store i64 0, ptr %v386
  br label %b387
b387:
  %v389 = load i64, ptr %v386
  %v390 = icmp sge i64 %v389, %v385
  br i1 %v390, label %b388, label %b391
b391:
  %v392 = load <8 x i64>, ptr %v381
  %v393 = load <8 x i64>, ptr %v382
  %v394 = load <8 x i64>, ptr %v383
  %v395 = load <8 x i64>, ptr %v384
  store <8 x i64> %v393, ptr %v381
  store <8 x i64> %v394, ptr %v382
  store <8 x i64> %v395, ptr %v383
  %v396 = mul i64 %v389, 8
  %v397 = getelementptr i8, ptr %v332, i64 %v396
  %v398 = load <8 x i64>, ptr %v397, align 1
  %v399 = add <8 x i64> %v392, %v398
  store <8 x i64> %v399, ptr %v384
  %v400 = add nsw i64 %v389, 8
  store i64 %v400, ptr %v386
  br label %b387
b388:
  %v401 = load <8 x i64>, ptr %v381
  %v402 = load <8 x i64>, ptr %v382
  %v403 = load <8 x i64>, ptr %v383
  %v404 = load <8 x i64>, ptr %v384
  store <8 x i64> %v401, ptr %v405
  store <8 x i64> %v402, ptr %v406
  store <8 x i64> %v403, ptr %v407
  store <8 x i64> %v404, ptr %v408
  store i64 %v385, ptr %v409
  br label %b410
b410:
  %v412 = load i64, ptr %v409
  %v413 = icmp sge i64 %v412, %v312
  br i1 %v413, label %b411, label %b414
b414:
  %v415 = load <8 x i64>, ptr %v405
  %v416 = load <8 x i64>, ptr %v406
  %v417 = load <8 x i64>, ptr %v407
  %v418 = load <8 x i64>, ptr %v408
  %v420 = mul i64 %v412, -1
  %v421 = add i64 %v312, %v420
  %v422 = call i64 @llvm.smin.i64(i64 8, i64 %v421)
  %v423 = trunc i64 %v422 to i32
  %v424 = insertelement <1 x i32> poison, i32 %v423, i32 0
  %v425 = shufflevector <1 x i32> %v424, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v426 = icmp slt <8 x i32> %v419, %v425
  store <8 x i64> %v416, ptr %v405
  store <8 x i64> %v417, ptr %v406
  store <8 x i64> %v418, ptr %v407
  %v427 = mul i64 %v412, 8
  %v428 = getelementptr i8, ptr %v332, i64 %v427
  %v429 = call <8 x i64> @llvm.masked.load.v8i64.p0(ptr %v428, i32 1, <8 x i1> %v426, <8 x i64> zeroinitializer)
  %v430 = add <8 x i64> %v415, %v429
  %v431 = select <8 x i1> %v426, <8 x i64> %v430, <8 x i64> %v415
  store <8 x i64> %v431, ptr %v408
  %v432 = add nsw i64 %v412, 8
  store i64 %v432, ptr %v409
  br label %b410
b411:
  %v433 = load <8 x i64>, ptr %v405
  %v434 = load <8 x i64>, ptr %v406
  %v435 = load <8 x i64>, ptr %v407
  %v436 = load <8 x i64>, ptr %v408
  %v437 = load i64, ptr %v321
  %v438 = icmp ne i64 %v437, 0
  %v439 = and i64 %v437, 1
  %v440 = icmp eq i64 %v439, 0
  %v441 = and i1 %v438, %v440
  br i1 %v441, label %b442, label %b443
b442:
  %v444 = inttoptr i64 %v437 to ptr
  %v445 = getelementptr i8, ptr %v444, i64 8
  %v446 = load i64, ptr %v445
  %v447 = sub i64 %v446, 1
  %v448 = icmp uge i64 %v447, 262144
  br i1 %v448, label %b449, label %b450, !prof !0
b449:
  call void @thalweg_set_aside(ptr %v321, ptr %v294)
  br label %b450
b450:
  br label %b443
b443:
  %v451 = add <8 x i64> %v433, %v435
  %v452 = add <8 x i64> %v434, %v436
  %v453 = add <8 x i64> %v451, %v452
  %v454 = shufflevector <8 x i64> %v453, <8 x i64> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v455 = add <8 x i64> %v453, %v454
  %v456 = shufflevector <8 x i64> %v455, <8 x i64> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v457 = add <8 x i64> %v455, %v456
  %v458 = shufflevector <8 x i64> %v457, <8 x i64> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v459 = add <8 x i64> %v457, %v458
  %v460 = extractelement <8 x i64> %v459, i32 0
  %v461 = ashr i64 %v263, 6
  %v462 = mul i64 %v461, 64
  %v463 = sub i64 %v263, %v462
  %v464 = icmp sge i64 %v463, 1
  %v465 = zext i1 %v464 to i64
  %v466 = add i64 %v461, %v465
  %v467 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 %v466)
  %v468 = extractvalue {i64, i1} %v467, 0
  %v469 = extractvalue {i64, i1} %v467, 1
  %v470 = xor i1 %v469, -1
  %v471 = icmp sge i64 %v466, 0
  %v472 = and i1 %v470, %v471
  %v473 = and i1 true, %v472
  %v475 = select i1 %v473, i64 %v468, i64 -1
  %v476 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v474, i64 %v475, ptr %v294)
  %v477 = icmp eq i64 %v476, 0
  br i1 %v477, label %b478, label %b479, !prof !0
b478:
  %v480 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v480, label %b481, label %b482
b481:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b482
b482:
  store i64 -3, ptr %v0
  br label %b2
b483:
  br label %b479
b479:
  %v484 = inttoptr i64 %v476 to ptr
  %v485 = getelementptr i8, ptr %v484, i64 64
  store i64 %v263, ptr %v486
  store ptr %v306, ptr %v487
  store i64 %v297, ptr %v488
  store ptr %v485, ptr %v489
  store i64 %v476, ptr %v490
  %v491 = mul i64 %v466, 4
  %v492 = ashr i64 %v466, 1
  %v493 = mul i64 %v492, -64
  %v494 = add i64 %v263, %v493
  %v495 = call i64 @llvm.smin.i64(i64 64, i64 %v494)
  %v496 = ashr i64 %v495, 6
  %v497 = mul i64 %v466, 8
  %v498 = mul i64 %v497, %v496
  %v499 = add i64 %v491, %v498
  %v501 = icmp sgt i64 %v466, 0
  br i1 %v501, label %b502, label %b503
b502:
  %v504 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task3_line46 to i64), i64 %v500, i64 %a0, i64 %v466, i64 %v499, i64 1)
  %v505 = icmp ne i64 %v504, 0
  br i1 %v505, label %b506, label %b507, !prof !0
b506:
  store i64 %v504, ptr %v0
  br label %b2
b508:
  br label %b507
b507:
  br label %b503
b503:
  %v510 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v509, i64 %v475, ptr %v294)
  %v511 = icmp eq i64 %v510, 0
  br i1 %v511, label %b512, label %b513, !prof !0
b512:
  %v514 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v514, label %b515, label %b516
b515:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b516
b516:
  store i64 -3, ptr %v0
  br label %b2
b517:
  br label %b513
b513:
  %v518 = inttoptr i64 %v510 to ptr
  %v519 = getelementptr i8, ptr %v518, i64 64
  store i64 0, ptr %v520
  store i64 0, ptr %v521
  br label %b522
b522:
  %v524 = load i64, ptr %v521
  %v525 = icmp sge i64 %v524, %v466
  br i1 %v525, label %b523, label %b526
b526:
  %v527 = load i64, ptr %v520
  %v528 = load i64, ptr %v1
  %v529 = sub i64 %v528, 22
  store i64 %v529, ptr %v1
  %v530 = load i64, ptr %v1
  %v531 = icmp slt i64 %v530, 0
  br i1 %v531, label %b532, label %b533, !prof !0
b532:
  store i64 524288, ptr %v1
  %v534 = call i64 @thalweg_poll(i64 %a0)
  %v535 = icmp slt i64 %v534, 0
  br i1 %v535, label %b536, label %b537
b536:
  store i64 %v534, ptr %v0
  br label %b2
b538:
  br label %b537
b537:
  br label %b533
b533:
  %v539 = mul i64 %v524, 8
  %v540 = getelementptr i8, ptr %v519, i64 %v539
  store i64 %v527, ptr %v540, align 1
  %v541 = getelementptr i8, ptr %v485, i64 %v539
  %v542 = load i64, ptr %v541, align 1
  %v543 = and i64 %v542, 6148914691236517205
  %v545 = lshr i64 %v542, 1
  %v546 = select i1 %v544, i64 0, i64 %v545
  %v547 = and i64 %v546, 6148914691236517205
  %v548 = add i64 %v543, %v547
  %v549 = and i64 %v548, 3689348814741910323
  %v551 = lshr i64 %v548, 2
  %v552 = select i1 %v550, i64 0, i64 %v551
  %v553 = and i64 %v552, 3689348814741910323
  %v554 = add i64 %v549, %v553
  %v555 = and i64 %v554, 1085102592571150095
  %v557 = lshr i64 %v554, 4
  %v558 = select i1 %v556, i64 0, i64 %v557
  %v559 = and i64 %v558, 1085102592571150095
  %v560 = add i64 %v555, %v559
  %v561 = mul i64 %v560, 72340172838076673
  %v563 = lshr i64 %v561, 56
  %v564 = select i1 %v562, i64 0, i64 %v563
  %v565 = trunc i64 %v564 to i8
  %v566 = zext i8 %v565 to i64
  %v567 = add i64 %v566, %v527
  store i64 %v567, ptr %v520
  %v568 = add nsw i64 %v524, 1
  store i64 %v568, ptr %v521
  br label %b522
b523:
  %v569 = load i64, ptr %v520
  %v570 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 %v460)
  %v571 = extractvalue {i64, i1} %v570, 0
  %v572 = extractvalue {i64, i1} %v570, 1
  %v573 = xor i1 %v572, -1
  %v574 = icmp sge i64 %v460, 0
  %v575 = and i1 %v573, %v574
  %v576 = and i1 true, %v575
  %v578 = select i1 %v576, i64 %v571, i64 -1
  %v579 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v577, i64 %v578, ptr %v294)
  %v580 = icmp eq i64 %v579, 0
  br i1 %v580, label %b581, label %b582, !prof !0
b581:
  %v583 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v583, label %b584, label %b585
b584:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b585
b585:
  store i64 -3, ptr %v0
  br label %b2
b586:
  br label %b582
b582:
  %v587 = inttoptr i64 %v579 to ptr
  %v588 = getelementptr i8, ptr %v587, i64 64
  store i64 %v263, ptr %v589
  store ptr %v485, ptr %v590
  store i64 %v476, ptr %v591
  store ptr %v519, ptr %v592
  store i64 %v510, ptr %v593
  store i64 %v460, ptr %v594
  store ptr %v588, ptr %v595
  store i64 %v579, ptr %v596
  %v597 = ashr i64 %v466, 3
  %v598 = mul i64 %v597, 8
  %v599 = sub i64 %v466, %v598
  %v600 = icmp sge i64 %v599, 1
  %v601 = zext i1 %v600 to i64
  %v602 = add i64 %v597, %v601
  %v603 = mul i64 %v602, 4739
  %v605 = icmp sgt i64 %v602, 0
  br i1 %v605, label %b606, label %b607
b606:
  %v608 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task4_line46 to i64), i64 %v604, i64 %a0, i64 %v602, i64 %v603, i64 1)
  %v609 = icmp ne i64 %v608, 0
  br i1 %v609, label %b610, label %b611, !prof !0
b610:
  store i64 %v608, ptr %v0
  br label %b2
b612:
  br label %b611
b611:
  br label %b607
b607:
  %v613 = load i64, ptr %v474
  %v614 = icmp ne i64 %v613, 0
  %v615 = and i64 %v613, 1
  %v616 = icmp eq i64 %v615, 0
  %v617 = and i1 %v614, %v616
  br i1 %v617, label %b618, label %b619
b618:
  %v620 = inttoptr i64 %v613 to ptr
  %v621 = getelementptr i8, ptr %v620, i64 8
  %v622 = load i64, ptr %v621
  %v623 = sub i64 %v622, 1
  %v624 = icmp uge i64 %v623, 262144
  br i1 %v624, label %b625, label %b626, !prof !0
b625:
  call void @thalweg_set_aside(ptr %v474, ptr %v294)
  br label %b626
b626:
  br label %b619
b619:
  %v627 = load i64, ptr %v509
  %v628 = icmp ne i64 %v627, 0
  %v629 = and i64 %v627, 1
  %v630 = icmp eq i64 %v629, 0
  %v631 = and i1 %v628, %v630
  br i1 %v631, label %b632, label %b633
b632:
  %v634 = inttoptr i64 %v627 to ptr
  %v635 = getelementptr i8, ptr %v634, i64 8
  %v636 = load i64, ptr %v635
  %v637 = sub i64 %v636, 1
  %v638 = icmp uge i64 %v637, 262144
  br i1 %v638, label %b639, label %b640, !prof !0
b639:
  call void @thalweg_set_aside(ptr %v509, ptr %v294)
  br label %b640
b640:
  br label %b633
b633:
  %v642 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v641, i64 %v578, ptr %v294)
  %v643 = icmp eq i64 %v642, 0
  br i1 %v643, label %b644, label %b645, !prof !0
b644:
  %v646 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v646, label %b647, label %b648
b647:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b648
b648:
  store i64 -3, ptr %v0
  br label %b2
b649:
  br label %b645
b645:
  %v650 = inttoptr i64 %v642 to ptr
  %v651 = getelementptr i8, ptr %v650, i64 64
  %v653 = icmp sle i64 8, %v460
  br i1 %v653, label %b654, label %b655
b654:
  %v656 = mul i64 %v460, 8
  %v657 = getelementptr i8, ptr %v588, i64 %v656
  %v658 = getelementptr i8, ptr %v657, i64 -64
  %v659 = load <8 x i64>, ptr %v658, align 1
  %v660 = call <8 x i64> @llvm.smax.v8i64(<8 x i64> %v659, <8 x i64> splat (i64 0))
  %v661 = add i64 %v263, -1
  %v662 = insertelement <1 x i64> poison, i64 %v661, i32 0
  %v663 = shufflevector <1 x i64> %v662, <1 x i64> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v664 = call <8 x i64> @llvm.smin.v8i64(<8 x i64> %v660, <8 x i64> %v663)
  %v665 = extractelement <8 x i64> %v664, i32 0
  %v666 = mul i64 %v665, 8
  %v667 = getelementptr i8, ptr %v266, i64 %v666
  %v668 = extractelement <8 x i64> %v664, i32 1
  %v669 = mul i64 %v668, 8
  %v670 = getelementptr i8, ptr %v266, i64 %v669
  %v671 = extractelement <8 x i64> %v664, i32 2
  %v672 = mul i64 %v671, 8
  %v673 = getelementptr i8, ptr %v266, i64 %v672
  %v674 = extractelement <8 x i64> %v664, i32 3
  %v675 = mul i64 %v674, 8
  %v676 = getelementptr i8, ptr %v266, i64 %v675
  %v677 = extractelement <8 x i64> %v664, i32 4
  %v678 = mul i64 %v677, 8
  %v679 = getelementptr i8, ptr %v266, i64 %v678
  %v680 = extractelement <8 x i64> %v664, i32 5
  %v681 = mul i64 %v680, 8
  %v682 = getelementptr i8, ptr %v266, i64 %v681
  %v683 = extractelement <8 x i64> %v664, i32 6
  %v684 = mul i64 %v683, 8
  %v685 = getelementptr i8, ptr %v266, i64 %v684
  %v686 = extractelement <8 x i64> %v664, i32 7
  %v687 = mul i64 %v686, 8
  %v688 = getelementptr i8, ptr %v266, i64 %v687
  %v689 = load i64, ptr %v667, align 1
  %v690 = load i64, ptr %v670, align 1
  %v691 = load i64, ptr %v673, align 1
  %v692 = load i64, ptr %v676, align 1
  %v693 = load i64, ptr %v679, align 1
  %v694 = load i64, ptr %v682, align 1
  %v695 = load i64, ptr %v685, align 1
  %v696 = load i64, ptr %v688, align 1
  %v697 = insertelement <8 x i64> poison, i64 %v689, i32 0
  %v698 = insertelement <8 x i64> %v697, i64 %v690, i32 1
  %v699 = insertelement <8 x i64> %v698, i64 %v691, i32 2
  %v700 = insertelement <8 x i64> %v699, i64 %v692, i32 3
  %v701 = insertelement <8 x i64> %v700, i64 %v693, i32 4
  %v702 = insertelement <8 x i64> %v701, i64 %v694, i32 5
  %v703 = insertelement <8 x i64> %v702, i64 %v695, i32 6
  %v704 = insertelement <8 x i64> %v703, i64 %v696, i32 7
  %v705 = load i64, ptr %v1
  %v706 = call i64 @llvm.smax.i64(i64 0, i64 %v460)
  %v707 = ashr i64 %v706, 3
  %v708 = mul i64 %v707, 17
  %v709 = call i64 @llvm.smax.i64(i64 0, i64 %v708)
  %v710 = sub i64 %v705, %v709
  store i64 %v710, ptr %v1
  %v711 = load i64, ptr %v1
  %v712 = icmp slt i64 %v711, 0
  br i1 %v712, label %b713, label %b714, !prof !0
b713:
  store i64 524288, ptr %v1
  %v715 = call i64 @thalweg_poll(i64 %a0)
  %v716 = icmp slt i64 %v715, 0
  br i1 %v716, label %b717, label %b718
b717:
  store i64 %v715, ptr %v0
  br label %b2
b719:
  br label %b718
b718:
  br label %b714
b714:
  store i64 %v263, ptr %v720
  store ptr %v266, ptr %v721
  store i64 %v267, ptr %v722
  store i64 %v460, ptr %v723
  store ptr %v588, ptr %v724
  store i64 %v579, ptr %v725
  store ptr %v651, ptr %v726
  store i64 %v642, ptr %v727
  %v729 = icmp sgt i64 %v707, 0
  br i1 %v729, label %b730, label %b731
b730:
  %v732 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task5_line46 to i64), i64 %v728, i64 %a0, i64 %v707, i64 %v708, i64 1)
  %v733 = icmp ne i64 %v732, 0
  br i1 %v733, label %b734, label %b735, !prof !0
b734:
  store i64 %v732, ptr %v0
  br label %b2
b736:
  br label %b735
b735:
  br label %b731
b731:
  %v737 = load i64, ptr %v577
  %v738 = icmp ne i64 %v737, 0
  %v739 = and i64 %v737, 1
  %v740 = icmp eq i64 %v739, 0
  %v741 = and i1 %v738, %v740
  br i1 %v741, label %b742, label %b743
b742:
  %v744 = inttoptr i64 %v737 to ptr
  %v745 = getelementptr i8, ptr %v744, i64 8
  %v746 = load i64, ptr %v745
  %v747 = sub i64 %v746, 1
  %v748 = icmp uge i64 %v747, 262144
  br i1 %v748, label %b749, label %b750, !prof !0
b749:
  call void @thalweg_set_aside(ptr %v577, ptr %v294)
  br label %b750
b750:
  br label %b743
b743:
  %v751 = getelementptr i8, ptr %v651, i64 %v656
  %v752 = getelementptr i8, ptr %v751, i64 -64
  store <8 x i64> %v704, ptr %v752, align 1
  br label %b652
b753:
  br label %b655
b655:
  store i64 0, ptr %v754
  %v771 = add i64 %v263, -1
  %v772 = insertelement <1 x i64> poison, i64 %v771, i32 0
  %v773 = shufflevector <1 x i64> %v772, <1 x i64> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b755
b755:
  %v757 = load i64, ptr %v754
  %v758 = icmp sge i64 %v757, %v460
  br i1 %v758, label %b756, label %b759
b759:
  %v760 = mul i64 %v757, -1
  %v761 = add i64 %v460, %v760
  %v762 = call i64 @llvm.smin.i64(i64 8, i64 %v761)
  %v763 = trunc i64 %v762 to i32
  %v764 = insertelement <1 x i32> poison, i32 %v763, i32 0
  %v765 = shufflevector <1 x i32> %v764, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v766 = icmp slt <8 x i32> %v419, %v765
  %v767 = mul i64 %v757, 8
  %v768 = getelementptr i8, ptr %v588, i64 %v767
  %v769 = call <8 x i64> @llvm.masked.load.v8i64.p0(ptr %v768, i32 1, <8 x i1> %v766, <8 x i64> zeroinitializer)
  %v770 = call <8 x i64> @llvm.smax.v8i64(<8 x i64> %v769, <8 x i64> splat (i64 0))
  %v774 = call <8 x i64> @llvm.smin.v8i64(<8 x i64> %v770, <8 x i64> %v773)
  %v778 = mul <8 x i64> %v774, splat (i64 8)
  %v779 = getelementptr i8, ptr %v266, <8 x i64> %v778
  %v780 = select <8 x i1> %v766, <8 x ptr> %v779, <8 x ptr> %v777
  %v781 = extractelement <8 x ptr> %v780, i32 0
  %v782 = extractelement <8 x ptr> %v780, i32 1
  %v783 = extractelement <8 x ptr> %v780, i32 2
  %v784 = extractelement <8 x ptr> %v780, i32 3
  %v785 = extractelement <8 x ptr> %v780, i32 4
  %v786 = extractelement <8 x ptr> %v780, i32 5
  %v787 = extractelement <8 x ptr> %v780, i32 6
  %v788 = extractelement <8 x ptr> %v780, i32 7
  %v789 = load i64, ptr %v781, align 1
  %v790 = load i64, ptr %v782, align 1
  %v791 = load i64, ptr %v783, align 1
  %v792 = load i64, ptr %v784, align 1
  %v793 = load i64, ptr %v785, align 1
  %v794 = load i64, ptr %v786, align 1
  %v795 = load i64, ptr %v787, align 1
  %v796 = load i64, ptr %v788, align 1
  %v797 = insertelement <8 x i64> poison, i64 %v789, i32 0
  %v798 = insertelement <8 x i64> %v797, i64 %v790, i32 1
  %v799 = insertelement <8 x i64> %v798, i64 %v791, i32 2
  %v800 = insertelement <8 x i64> %v799, i64 %v792, i32 3
  %v801 = insertelement <8 x i64> %v800, i64 %v793, i32 4
  %v802 = insertelement <8 x i64> %v801, i64 %v794, i32 5
  %v803 = insertelement <8 x i64> %v802, i64 %v795, i32 6
  %v804 = insertelement <8 x i64> %v803, i64 %v796, i32 7
  %v805 = getelementptr i8, ptr %v651, i64 %v767
  call void @llvm.masked.store.v8i64.p0(<8 x i64> %v804, ptr %v805, i32 1, <8 x i1> %v766)
  %v806 = add nsw i64 %v757, 8
  store i64 %v806, ptr %v754
  br label %b755
b756:
  %v807 = load i64, ptr %v577
  %v808 = icmp ne i64 %v807, 0
  %v809 = and i64 %v807, 1
  %v810 = icmp eq i64 %v809, 0
  %v811 = and i1 %v808, %v810
  br i1 %v811, label %b812, label %b813
b812:
  %v814 = inttoptr i64 %v807 to ptr
  %v815 = getelementptr i8, ptr %v814, i64 8
  %v816 = load i64, ptr %v815
  %v817 = sub i64 %v816, 1
  %v818 = icmp uge i64 %v817, 262144
  br i1 %v818, label %b819, label %b820, !prof !0
b819:
  call void @thalweg_set_aside(ptr %v577, ptr %v294)
  br label %b820
b820:
  br label %b813
b813:
  br label %b652
b652:
  %v821 = load i64, ptr %v577
  %v822 = icmp ne i64 %v821, 0
  %v823 = and i64 %v821, 1
  %v824 = icmp eq i64 %v823, 0
  %v825 = and i1 %v822, %v824
  br i1 %v825, label %b826, label %b827
b826:
  %v828 = inttoptr i64 %v821 to ptr
  %v829 = getelementptr i8, ptr %v828, i64 8
  %v830 = load i64, ptr %v829
  %v831 = sub i64 %v830, 1
  %v832 = icmp uge i64 %v831, 262144
  br i1 %v832, label %b833, label %b834, !prof !0
b833:
  call void @thalweg_set_aside(ptr %v577, ptr %v294)
  br label %b834
b834:
  br label %b827
b827:
  store i64 0, ptr %v835
  %v879 = add i64 %v260, 1
  br label %b836
b836:
  %v838 = load i64, ptr %v835
  %v839 = icmp sge i64 %v838, %v460
  br i1 %v839, label %b837, label %b840
b840:
  %v841 = load i64, ptr %v1
  %v842 = sub i64 %v841, 6
  store i64 %v842, ptr %v1
  %v843 = load i64, ptr %v1
  %v844 = icmp slt i64 %v843, 0
  br i1 %v844, label %b845, label %b846, !prof !0
b845:
  store i64 524288, ptr %v1
  %v847 = call i64 @thalweg_poll(i64 %a0)
  %v848 = icmp slt i64 %v847, 0
  br i1 %v848, label %b849, label %b850
b849:
  store i64 %v847, ptr %v0
  br label %b2
b851:
  br label %b850
b850:
  br label %b846
b846:
  %v852 = mul i64 %v838, 8
  %v853 = getelementptr i8, ptr %v651, i64 %v852
  %v854 = load i64, ptr %v853, align 1
  %v857 = icmp ult i64 %v854, 1680
  br i1 %v857, label %b858, label %b859, !prof !1
b858:
  store i64 %v854, ptr %v856
  br label %b855
b860:
  br label %b859
b859:
  %v861 = icmp slt i64 %v854, 0
  %v862 = add i64 %v854, 1680
  %v863 = select i1 %v861, i64 %v862, i64 %v854
  %v864 = icmp sge i64 %v863, 0
  %v865 = icmp slt i64 %v863, 1680
  %v866 = and i1 %v864, %v865
  %v867 = xor i1 %v866, -1
  br i1 %v867, label %b868, label %b869, !prof !0
b868:
  %v870 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v870, label %b871, label %b872
b871:
  %v873 = getelementptr i8, ptr %v3, i64 144
  store i64 %v854, ptr %v873
  %v874 = getelementptr i8, ptr %v3, i64 152
  store i64 1680, ptr %v874
  store atomic i64 -5, ptr %v3 release, align 8
  br label %b872
b872:
  store i64 -5, ptr %v0
  br label %b2
b875:
  br label %b869
b869:
  store i64 %v863, ptr %v856
  br label %b855
b855:
  %v876 = load i64, ptr %v856
  %v877 = mul i64 %v876, 8
  %v878 = getelementptr i8, ptr %v152, i64 %v877
  store i64 %v879, ptr %v878, align 1
  %v880 = add nsw i64 %v838, 1
  store i64 %v880, ptr %v835
  br label %b836
b837:
  %v881 = load i64, ptr %v641
  %v882 = icmp ne i64 %v881, 0
  %v883 = and i64 %v881, 1
  %v884 = icmp eq i64 %v883, 0
  %v885 = and i1 %v882, %v884
  br i1 %v885, label %b886, label %b887
b886:
  %v888 = inttoptr i64 %v881 to ptr
  %v889 = getelementptr i8, ptr %v888, i64 8
  %v890 = load i64, ptr %v889
  %v891 = sub i64 %v890, 1
  %v892 = icmp uge i64 %v891, 262144
  br i1 %v892, label %b893, label %b894, !prof !0
b893:
  call void @thalweg_set_aside(ptr %v641, ptr %v294)
  br label %b894
b894:
  br label %b887
b887:
  %v896 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v895, i64 %v322, ptr %v294)
  %v897 = icmp eq i64 %v896, 0
  br i1 %v897, label %b898, label %b899, !prof !0
b898:
  %v900 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v900, label %b901, label %b902
b901:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b902
b902:
  store i64 -3, ptr %v0
  br label %b2
b903:
  br label %b899
b899:
  %v904 = inttoptr i64 %v896 to ptr
  %v905 = getelementptr i8, ptr %v904, i64 64
  store i64 %v263, ptr %v906
  store ptr %v306, ptr %v907
  store i64 %v297, ptr %v908
  store ptr %v905, ptr %v909
  store i64 %v896, ptr %v910
  %v911 = mul i64 %v312, -192
  %v912 = mul i64 %v911, %v343
  %v913 = ashr i64 %v348, 6
  %v914 = mul i64 %v312, 6
  %v915 = mul i64 %v914, %v913
  %v916 = add i64 %v342, %v912
  %v917 = add i64 %v916, %v915
  br i1 %v359, label %b919, label %b920
b919:
  %v921 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task6_line48 to i64), i64 %v918, i64 %a0, i64 %v312, i64 %v917, i64 1)
  %v922 = icmp ne i64 %v921, 0
  br i1 %v922, label %b923, label %b924, !prof !0
b923:
  store i64 %v921, ptr %v0
  br label %b2
b925:
  br label %b924
b924:
  br label %b920
b920:
  %v926 = load i64, ptr %v1
  %v927 = sub i64 %v926, %v370
  store i64 %v927, ptr %v1
  %v928 = load i64, ptr %v1
  %v929 = icmp slt i64 %v928, 0
  br i1 %v929, label %b930, label %b931, !prof !0
b930:
  store i64 524288, ptr %v1
  %v932 = call i64 @thalweg_poll(i64 %a0)
  %v933 = icmp slt i64 %v932, 0
  br i1 %v933, label %b934, label %b935
b934:
  store i64 %v932, ptr %v0
  br label %b2
b936:
  br label %b935
b935:
  br label %b931
b931:
  store <8 x i64> splat (i64 0), ptr %v937
  store <8 x i64> splat (i64 0), ptr %v938
  store <8 x i64> splat (i64 0), ptr %v939
  store <8 x i64> splat (i64 0), ptr %v940
  store i64 0, ptr %v941
  br label %b942
b942:
  %v944 = load i64, ptr %v941
  %v945 = icmp sge i64 %v944, %v385
  br i1 %v945, label %b943, label %b946
b946:
  %v947 = load <8 x i64>, ptr %v937
  %v948 = load <8 x i64>, ptr %v938
  %v949 = load <8 x i64>, ptr %v939
  %v950 = load <8 x i64>, ptr %v940
  store <8 x i64> %v948, ptr %v937
  store <8 x i64> %v949, ptr %v938
  store <8 x i64> %v950, ptr %v939
  %v951 = mul i64 %v944, 8
  %v952 = getelementptr i8, ptr %v905, i64 %v951
  %v953 = load <8 x i64>, ptr %v952, align 1
  %v954 = add <8 x i64> %v947, %v953
  store <8 x i64> %v954, ptr %v940
  %v955 = add nsw i64 %v944, 8
  store i64 %v955, ptr %v941
  br label %b942
b943:
  %v956 = load <8 x i64>, ptr %v937
  %v957 = load <8 x i64>, ptr %v938
  %v958 = load <8 x i64>, ptr %v939
  %v959 = load <8 x i64>, ptr %v940
  store <8 x i64> %v956, ptr %v960
  store <8 x i64> %v957, ptr %v961
  store <8 x i64> %v958, ptr %v962
  store <8 x i64> %v959, ptr %v963
  store i64 %v385, ptr %v964
  br label %b965
b965:
  %v967 = load i64, ptr %v964
  %v968 = icmp sge i64 %v967, %v312
  br i1 %v968, label %b966, label %b969
b969:
  %v970 = load <8 x i64>, ptr %v960
  %v971 = load <8 x i64>, ptr %v961
  %v972 = load <8 x i64>, ptr %v962
  %v973 = load <8 x i64>, ptr %v963
  %v974 = mul i64 %v967, -1
  %v975 = add i64 %v312, %v974
  %v976 = call i64 @llvm.smin.i64(i64 8, i64 %v975)
  %v977 = trunc i64 %v976 to i32
  %v978 = insertelement <1 x i32> poison, i32 %v977, i32 0
  %v979 = shufflevector <1 x i32> %v978, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v980 = icmp slt <8 x i32> %v419, %v979
  store <8 x i64> %v971, ptr %v960
  store <8 x i64> %v972, ptr %v961
  store <8 x i64> %v973, ptr %v962
  %v981 = mul i64 %v967, 8
  %v982 = getelementptr i8, ptr %v905, i64 %v981
  %v983 = call <8 x i64> @llvm.masked.load.v8i64.p0(ptr %v982, i32 1, <8 x i1> %v980, <8 x i64> zeroinitializer)
  %v984 = add <8 x i64> %v970, %v983
  %v985 = select <8 x i1> %v980, <8 x i64> %v984, <8 x i64> %v970
  store <8 x i64> %v985, ptr %v963
  %v986 = add nsw i64 %v967, 8
  store i64 %v986, ptr %v964
  br label %b965
b966:
  %v987 = load <8 x i64>, ptr %v960
  %v988 = load <8 x i64>, ptr %v961
  %v989 = load <8 x i64>, ptr %v962
  %v990 = load <8 x i64>, ptr %v963
  %v991 = load i64, ptr %v895
  %v992 = icmp ne i64 %v991, 0
  %v993 = and i64 %v991, 1
  %v994 = icmp eq i64 %v993, 0
  %v995 = and i1 %v992, %v994
  br i1 %v995, label %b996, label %b997
b996:
  %v998 = inttoptr i64 %v991 to ptr
  %v999 = getelementptr i8, ptr %v998, i64 8
  %v1000 = load i64, ptr %v999
  %v1001 = sub i64 %v1000, 1
  %v1002 = icmp uge i64 %v1001, 262144
  br i1 %v1002, label %b1003, label %b1004, !prof !0
b1003:
  call void @thalweg_set_aside(ptr %v895, ptr %v294)
  br label %b1004
b1004:
  br label %b997
b997:
  %v1005 = add <8 x i64> %v987, %v989
  %v1006 = add <8 x i64> %v988, %v990
  %v1007 = add <8 x i64> %v1005, %v1006
  %v1008 = shufflevector <8 x i64> %v1007, <8 x i64> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v1009 = add <8 x i64> %v1007, %v1008
  %v1010 = shufflevector <8 x i64> %v1009, <8 x i64> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v1011 = add <8 x i64> %v1009, %v1010
  %v1012 = shufflevector <8 x i64> %v1011, <8 x i64> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v1013 = add <8 x i64> %v1011, %v1012
  %v1014 = extractelement <8 x i64> %v1013, i32 0
  %v1016 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v1015, i64 %v475, ptr %v294)
  %v1017 = icmp eq i64 %v1016, 0
  br i1 %v1017, label %b1018, label %b1019, !prof !0
b1018:
  %v1020 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v1020, label %b1021, label %b1022
b1021:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b1022
b1022:
  store i64 -3, ptr %v0
  br label %b2
b1023:
  br label %b1019
b1019:
  %v1024 = inttoptr i64 %v1016 to ptr
  %v1025 = getelementptr i8, ptr %v1024, i64 64
  store i64 %v263, ptr %v1026
  store ptr %v306, ptr %v1027
  store i64 %v297, ptr %v1028
  store ptr %v1025, ptr %v1029
  store i64 %v1016, ptr %v1030
  br i1 %v501, label %b1032, label %b1033
b1032:
  %v1034 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task7_line48 to i64), i64 %v1031, i64 %a0, i64 %v466, i64 %v499, i64 1)
  %v1035 = icmp ne i64 %v1034, 0
  br i1 %v1035, label %b1036, label %b1037, !prof !0
b1036:
  store i64 %v1034, ptr %v0
  br label %b2
b1038:
  br label %b1037
b1037:
  br label %b1033
b1033:
  %v1039 = load i64, ptr %v295
  %v1040 = icmp ne i64 %v1039, 0
  %v1041 = and i64 %v1039, 1
  %v1042 = icmp eq i64 %v1041, 0
  %v1043 = and i1 %v1040, %v1042
  br i1 %v1043, label %b1044, label %b1045
b1044:
  %v1046 = inttoptr i64 %v1039 to ptr
  %v1047 = getelementptr i8, ptr %v1046, i64 8
  %v1048 = load i64, ptr %v1047
  %v1049 = sub i64 %v1048, 1
  %v1050 = icmp uge i64 %v1049, 262144
  br i1 %v1050, label %b1051, label %b1052, !prof !0
b1051:
  call void @thalweg_set_aside(ptr %v295, ptr %v294)
  br label %b1052
b1052:
  br label %b1045
b1045:
  %v1054 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v1053, i64 %v475, ptr %v294)
  %v1055 = icmp eq i64 %v1054, 0
  br i1 %v1055, label %b1056, label %b1057, !prof !0
b1056:
  %v1058 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v1058, label %b1059, label %b1060
b1059:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b1060
b1060:
  store i64 -3, ptr %v0
  br label %b2
b1061:
  br label %b1057
b1057:
  %v1062 = inttoptr i64 %v1054 to ptr
  %v1063 = getelementptr i8, ptr %v1062, i64 64
  store i64 0, ptr %v1064
  store i64 0, ptr %v1065
  br label %b1066
b1066:
  %v1068 = load i64, ptr %v1065
  %v1069 = icmp sge i64 %v1068, %v466
  br i1 %v1069, label %b1067, label %b1070
b1070:
  %v1071 = load i64, ptr %v1064
  %v1072 = load i64, ptr %v1
  %v1073 = sub i64 %v1072, 22
  store i64 %v1073, ptr %v1
  %v1074 = load i64, ptr %v1
  %v1075 = icmp slt i64 %v1074, 0
  br i1 %v1075, label %b1076, label %b1077, !prof !0
b1076:
  store i64 524288, ptr %v1
  %v1078 = call i64 @thalweg_poll(i64 %a0)
  %v1079 = icmp slt i64 %v1078, 0
  br i1 %v1079, label %b1080, label %b1081
b1080:
  store i64 %v1078, ptr %v0
  br label %b2
b1082:
  br label %b1081
b1081:
  br label %b1077
b1077:
  %v1083 = mul i64 %v1068, 8
  %v1084 = getelementptr i8, ptr %v1063, i64 %v1083
  store i64 %v1071, ptr %v1084, align 1
  %v1085 = getelementptr i8, ptr %v1025, i64 %v1083
  %v1086 = load i64, ptr %v1085, align 1
  %v1087 = and i64 %v1086, 6148914691236517205
  %v1088 = lshr i64 %v1086, 1
  %v1089 = select i1 %v544, i64 0, i64 %v1088
  %v1090 = and i64 %v1089, 6148914691236517205
  %v1091 = add i64 %v1087, %v1090
  %v1092 = and i64 %v1091, 3689348814741910323
  %v1093 = lshr i64 %v1091, 2
  %v1094 = select i1 %v550, i64 0, i64 %v1093
  %v1095 = and i64 %v1094, 3689348814741910323
  %v1096 = add i64 %v1092, %v1095
  %v1097 = and i64 %v1096, 1085102592571150095
  %v1098 = lshr i64 %v1096, 4
  %v1099 = select i1 %v556, i64 0, i64 %v1098
  %v1100 = and i64 %v1099, 1085102592571150095
  %v1101 = add i64 %v1097, %v1100
  %v1102 = mul i64 %v1101, 72340172838076673
  %v1103 = lshr i64 %v1102, 56
  %v1104 = select i1 %v562, i64 0, i64 %v1103
  %v1105 = trunc i64 %v1104 to i8
  %v1106 = zext i8 %v1105 to i64
  %v1107 = add i64 %v1106, %v1071
  store i64 %v1107, ptr %v1064
  %v1108 = add nsw i64 %v1068, 1
  store i64 %v1108, ptr %v1065
  br label %b1066
b1067:
  %v1109 = load i64, ptr %v1064
  %v1110 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 %v1014)
  %v1111 = extractvalue {i64, i1} %v1110, 0
  %v1112 = extractvalue {i64, i1} %v1110, 1
  %v1113 = xor i1 %v1112, -1
  %v1114 = icmp sge i64 %v1014, 0
  %v1115 = and i1 %v1113, %v1114
  %v1116 = and i1 true, %v1115
  %v1118 = select i1 %v1116, i64 %v1111, i64 -1
  %v1119 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v1117, i64 %v1118, ptr %v294)
  %v1120 = icmp eq i64 %v1119, 0
  br i1 %v1120, label %b1121, label %b1122, !prof !0
b1121:
  %v1123 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v1123, label %b1124, label %b1125
b1124:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b1125
b1125:
  store i64 -3, ptr %v0
  br label %b2
b1126:
  br label %b1122
b1122:
  %v1127 = inttoptr i64 %v1119 to ptr
  %v1128 = getelementptr i8, ptr %v1127, i64 64
  store i64 %v263, ptr %v1129
  store ptr %v1025, ptr %v1130
  store i64 %v1016, ptr %v1131
  store ptr %v1063, ptr %v1132
  store i64 %v1054, ptr %v1133
  store i64 %v1014, ptr %v1134
  store ptr %v1128, ptr %v1135
  store i64 %v1119, ptr %v1136
  br i1 %v605, label %b1138, label %b1139
b1138:
  %v1140 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task8_line48 to i64), i64 %v1137, i64 %a0, i64 %v602, i64 %v603, i64 1)
  %v1141 = icmp ne i64 %v1140, 0
  br i1 %v1141, label %b1142, label %b1143, !prof !0
b1142:
  store i64 %v1140, ptr %v0
  br label %b2
b1144:
  br label %b1143
b1143:
  br label %b1139
b1139:
  %v1145 = load i64, ptr %v1015
  %v1146 = icmp ne i64 %v1145, 0
  %v1147 = and i64 %v1145, 1
  %v1148 = icmp eq i64 %v1147, 0
  %v1149 = and i1 %v1146, %v1148
  br i1 %v1149, label %b1150, label %b1151
b1150:
  %v1152 = inttoptr i64 %v1145 to ptr
  %v1153 = getelementptr i8, ptr %v1152, i64 8
  %v1154 = load i64, ptr %v1153
  %v1155 = sub i64 %v1154, 1
  %v1156 = icmp uge i64 %v1155, 262144
  br i1 %v1156, label %b1157, label %b1158, !prof !0
b1157:
  call void @thalweg_set_aside(ptr %v1015, ptr %v294)
  br label %b1158
b1158:
  br label %b1151
b1151:
  %v1159 = load i64, ptr %v1053
  %v1160 = icmp ne i64 %v1159, 0
  %v1161 = and i64 %v1159, 1
  %v1162 = icmp eq i64 %v1161, 0
  %v1163 = and i1 %v1160, %v1162
  br i1 %v1163, label %b1164, label %b1165
b1164:
  %v1166 = inttoptr i64 %v1159 to ptr
  %v1167 = getelementptr i8, ptr %v1166, i64 8
  %v1168 = load i64, ptr %v1167
  %v1169 = sub i64 %v1168, 1
  %v1170 = icmp uge i64 %v1169, 262144
  br i1 %v1170, label %b1171, label %b1172, !prof !0
b1171:
  call void @thalweg_set_aside(ptr %v1053, ptr %v294)
  br label %b1172
b1172:
  br label %b1165
b1165:
  %v1173 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 16, i64 %v1014)
  %v1174 = extractvalue {i64, i1} %v1173, 0
  %v1175 = extractvalue {i64, i1} %v1173, 1
  %v1176 = xor i1 %v1175, -1
  %v1177 = and i1 %v1176, %v1114
  %v1178 = and i1 true, %v1177
  %v1180 = select i1 %v1178, i64 %v1174, i64 -1
  %v1181 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v1179, i64 %v1180, ptr %v294)
  %v1182 = icmp eq i64 %v1181, 0
  br i1 %v1182, label %b1183, label %b1184, !prof !0
b1183:
  %v1185 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v1185, label %b1186, label %b1187
b1186:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b1187
b1187:
  store i64 -3, ptr %v0
  br label %b2
b1188:
  br label %b1184
b1184:
  %v1189 = inttoptr i64 %v1181 to ptr
  %v1190 = getelementptr i8, ptr %v1189, i64 64
  %v1192 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v1191, i64 %v1180, ptr %v294)
  %v1193 = icmp eq i64 %v1192, 0
  br i1 %v1193, label %b1194, label %b1195, !prof !0
b1194:
  %v1196 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v1196, label %b1197, label %b1198
b1197:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b1198
b1198:
  store i64 -3, ptr %v0
  br label %b2
b1199:
  br label %b1195
b1195:
  %v1200 = inttoptr i64 %v1192 to ptr
  %v1201 = getelementptr i8, ptr %v1200, i64 64
  %v1203 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v1202, i64 %v1118, ptr %v294)
  %v1204 = icmp eq i64 %v1203, 0
  br i1 %v1204, label %b1205, label %b1206, !prof !0
b1205:
  %v1207 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v1207, label %b1208, label %b1209
b1208:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b1209
b1209:
  store i64 -3, ptr %v0
  br label %b2
b1210:
  br label %b1206
b1206:
  %v1211 = inttoptr i64 %v1203 to ptr
  %v1212 = getelementptr i8, ptr %v1211, i64 64
  %v1214 = icmp sle i64 8, %v1014
  br i1 %v1214, label %b1215, label %b1216
b1215:
  %v1217 = mul i64 %v1014, 8
  %v1218 = getelementptr i8, ptr %v1128, i64 %v1217
  %v1219 = getelementptr i8, ptr %v1218, i64 -64
  %v1220 = load <8 x i64>, ptr %v1219, align 1
  %v1221 = call <8 x i64> @llvm.smax.v8i64(<8 x i64> %v1220, <8 x i64> splat (i64 0))
  %v1222 = add i64 %v263, -1
  %v1223 = insertelement <1 x i64> poison, i64 %v1222, i32 0
  %v1224 = shufflevector <1 x i64> %v1223, <1 x i64> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v1225 = call <8 x i64> @llvm.smin.v8i64(<8 x i64> %v1221, <8 x i64> %v1224)
  %v1226 = mul <8 x i64> %v1225, splat (i64 2)
  %v1227 = extractelement <8 x i64> %v1226, i32 0
  %v1228 = mul i64 %v1227, 8
  %v1229 = getelementptr i8, ptr %v268, i64 %v1228
  %v1230 = extractelement <8 x i64> %v1226, i32 1
  %v1231 = mul i64 %v1230, 8
  %v1232 = getelementptr i8, ptr %v268, i64 %v1231
  %v1233 = extractelement <8 x i64> %v1226, i32 2
  %v1234 = mul i64 %v1233, 8
  %v1235 = getelementptr i8, ptr %v268, i64 %v1234
  %v1236 = extractelement <8 x i64> %v1226, i32 3
  %v1237 = mul i64 %v1236, 8
  %v1238 = getelementptr i8, ptr %v268, i64 %v1237
  %v1239 = extractelement <8 x i64> %v1226, i32 4
  %v1240 = mul i64 %v1239, 8
  %v1241 = getelementptr i8, ptr %v268, i64 %v1240
  %v1242 = extractelement <8 x i64> %v1226, i32 5
  %v1243 = mul i64 %v1242, 8
  %v1244 = getelementptr i8, ptr %v268, i64 %v1243
  %v1245 = extractelement <8 x i64> %v1226, i32 6
  %v1246 = mul i64 %v1245, 8
  %v1247 = getelementptr i8, ptr %v268, i64 %v1246
  %v1248 = extractelement <8 x i64> %v1226, i32 7
  %v1249 = mul i64 %v1248, 8
  %v1250 = getelementptr i8, ptr %v268, i64 %v1249
  %v1251 = load double, ptr %v1229, align 1
  %v1252 = load double, ptr %v1232, align 1
  %v1253 = load double, ptr %v1235, align 1
  %v1254 = load double, ptr %v1238, align 1
  %v1255 = load double, ptr %v1241, align 1
  %v1256 = load double, ptr %v1244, align 1
  %v1257 = load double, ptr %v1247, align 1
  %v1258 = load double, ptr %v1250, align 1
  %v1259 = insertelement <8 x double> poison, double %v1251, i32 0
  %v1260 = insertelement <8 x double> %v1259, double %v1252, i32 1
  %v1261 = insertelement <8 x double> %v1260, double %v1253, i32 2
  %v1262 = insertelement <8 x double> %v1261, double %v1254, i32 3
  %v1263 = insertelement <8 x double> %v1262, double %v1255, i32 4
  %v1264 = insertelement <8 x double> %v1263, double %v1256, i32 5
  %v1265 = insertelement <8 x double> %v1264, double %v1257, i32 6
  %v1266 = insertelement <8 x double> %v1265, double %v1258, i32 7
  %v1267 = getelementptr i8, ptr %v268, i64 8
  %v1268 = getelementptr i8, ptr %v1267, i64 %v1228
  %v1269 = getelementptr i8, ptr %v1267, i64 %v1231
  %v1270 = getelementptr i8, ptr %v1267, i64 %v1234
  %v1271 = getelementptr i8, ptr %v1267, i64 %v1237
  %v1272 = getelementptr i8, ptr %v1267, i64 %v1240
  %v1273 = getelementptr i8, ptr %v1267, i64 %v1243
  %v1274 = getelementptr i8, ptr %v1267, i64 %v1246
  %v1275 = getelementptr i8, ptr %v1267, i64 %v1249
  %v1276 = load double, ptr %v1268, align 1
  %v1277 = load double, ptr %v1269, align 1
  %v1278 = load double, ptr %v1270, align 1
  %v1279 = load double, ptr %v1271, align 1
  %v1280 = load double, ptr %v1272, align 1
  %v1281 = load double, ptr %v1273, align 1
  %v1282 = load double, ptr %v1274, align 1
  %v1283 = load double, ptr %v1275, align 1
  %v1284 = insertelement <8 x double> poison, double %v1276, i32 0
  %v1285 = insertelement <8 x double> %v1284, double %v1277, i32 1
  %v1286 = insertelement <8 x double> %v1285, double %v1278, i32 2
  %v1287 = insertelement <8 x double> %v1286, double %v1279, i32 3
  %v1288 = insertelement <8 x double> %v1287, double %v1280, i32 4
  %v1289 = insertelement <8 x double> %v1288, double %v1281, i32 5
  %v1290 = insertelement <8 x double> %v1289, double %v1282, i32 6
  %v1291 = insertelement <8 x double> %v1290, double %v1283, i32 7
  %v1292 = getelementptr i8, ptr %v264, i64 %v1228
  %v1293 = getelementptr i8, ptr %v264, i64 %v1231
  %v1294 = getelementptr i8, ptr %v264, i64 %v1234
  %v1295 = getelementptr i8, ptr %v264, i64 %v1237
  %v1296 = getelementptr i8, ptr %v264, i64 %v1240
  %v1297 = getelementptr i8, ptr %v264, i64 %v1243
  %v1298 = getelementptr i8, ptr %v264, i64 %v1246
  %v1299 = getelementptr i8, ptr %v264, i64 %v1249
  %v1300 = load double, ptr %v1292, align 1
  %v1301 = load double, ptr %v1293, align 1
  %v1302 = load double, ptr %v1294, align 1
  %v1303 = load double, ptr %v1295, align 1
  %v1304 = load double, ptr %v1296, align 1
  %v1305 = load double, ptr %v1297, align 1
  %v1306 = load double, ptr %v1298, align 1
  %v1307 = load double, ptr %v1299, align 1
  %v1308 = insertelement <8 x double> poison, double %v1300, i32 0
  %v1309 = insertelement <8 x double> %v1308, double %v1301, i32 1
  %v1310 = insertelement <8 x double> %v1309, double %v1302, i32 2
  %v1311 = insertelement <8 x double> %v1310, double %v1303, i32 3
  %v1312 = insertelement <8 x double> %v1311, double %v1304, i32 4
  %v1313 = insertelement <8 x double> %v1312, double %v1305, i32 5
  %v1314 = insertelement <8 x double> %v1313, double %v1306, i32 6
  %v1315 = insertelement <8 x double> %v1314, double %v1307, i32 7
  %v1316 = getelementptr i8, ptr %v264, i64 8
  %v1317 = getelementptr i8, ptr %v1316, i64 %v1228
  %v1318 = getelementptr i8, ptr %v1316, i64 %v1231
  %v1319 = getelementptr i8, ptr %v1316, i64 %v1234
  %v1320 = getelementptr i8, ptr %v1316, i64 %v1237
  %v1321 = getelementptr i8, ptr %v1316, i64 %v1240
  %v1322 = getelementptr i8, ptr %v1316, i64 %v1243
  %v1323 = getelementptr i8, ptr %v1316, i64 %v1246
  %v1324 = getelementptr i8, ptr %v1316, i64 %v1249
  %v1325 = load double, ptr %v1317, align 1
  %v1326 = load double, ptr %v1318, align 1
  %v1327 = load double, ptr %v1319, align 1
  %v1328 = load double, ptr %v1320, align 1
  %v1329 = load double, ptr %v1321, align 1
  %v1330 = load double, ptr %v1322, align 1
  %v1331 = load double, ptr %v1323, align 1
  %v1332 = load double, ptr %v1324, align 1
  %v1333 = insertelement <8 x double> poison, double %v1325, i32 0
  %v1334 = insertelement <8 x double> %v1333, double %v1326, i32 1
  %v1335 = insertelement <8 x double> %v1334, double %v1327, i32 2
  %v1336 = insertelement <8 x double> %v1335, double %v1328, i32 3
  %v1337 = insertelement <8 x double> %v1336, double %v1329, i32 4
  %v1338 = insertelement <8 x double> %v1337, double %v1330, i32 5
  %v1339 = insertelement <8 x double> %v1338, double %v1331, i32 6
  %v1340 = insertelement <8 x double> %v1339, double %v1332, i32 7
  %v1341 = fmul <8 x double> %v1266, %v1266
  %v1342 = fmul <8 x double> %v1291, %v1291
  %v1343 = fsub <8 x double> %v1341, %v1342
  %v1344 = fadd <8 x double> %v1343, %v1315
  %v1345 = fmul <8 x double> %v1266, %v1291
  %v1346 = fmul <8 x double> %v1291, %v1266
  %v1347 = fadd <8 x double> %v1345, %v1346
  %v1348 = fadd <8 x double> %v1347, %v1340
  %v1349 = extractelement <8 x i64> %v1225, i32 0
  %v1350 = mul i64 %v1349, 8
  %v1351 = getelementptr i8, ptr %v266, i64 %v1350
  %v1352 = extractelement <8 x i64> %v1225, i32 1
  %v1353 = mul i64 %v1352, 8
  %v1354 = getelementptr i8, ptr %v266, i64 %v1353
  %v1355 = extractelement <8 x i64> %v1225, i32 2
  %v1356 = mul i64 %v1355, 8
  %v1357 = getelementptr i8, ptr %v266, i64 %v1356
  %v1358 = extractelement <8 x i64> %v1225, i32 3
  %v1359 = mul i64 %v1358, 8
  %v1360 = getelementptr i8, ptr %v266, i64 %v1359
  %v1361 = extractelement <8 x i64> %v1225, i32 4
  %v1362 = mul i64 %v1361, 8
  %v1363 = getelementptr i8, ptr %v266, i64 %v1362
  %v1364 = extractelement <8 x i64> %v1225, i32 5
  %v1365 = mul i64 %v1364, 8
  %v1366 = getelementptr i8, ptr %v266, i64 %v1365
  %v1367 = extractelement <8 x i64> %v1225, i32 6
  %v1368 = mul i64 %v1367, 8
  %v1369 = getelementptr i8, ptr %v266, i64 %v1368
  %v1370 = extractelement <8 x i64> %v1225, i32 7
  %v1371 = mul i64 %v1370, 8
  %v1372 = getelementptr i8, ptr %v266, i64 %v1371
  %v1373 = load i64, ptr %v1351, align 1
  %v1374 = load i64, ptr %v1354, align 1
  %v1375 = load i64, ptr %v1357, align 1
  %v1376 = load i64, ptr %v1360, align 1
  %v1377 = load i64, ptr %v1363, align 1
  %v1378 = load i64, ptr %v1366, align 1
  %v1379 = load i64, ptr %v1369, align 1
  %v1380 = load i64, ptr %v1372, align 1
  %v1381 = insertelement <8 x i64> poison, i64 %v1373, i32 0
  %v1382 = insertelement <8 x i64> %v1381, i64 %v1374, i32 1
  %v1383 = insertelement <8 x i64> %v1382, i64 %v1375, i32 2
  %v1384 = insertelement <8 x i64> %v1383, i64 %v1376, i32 3
  %v1385 = insertelement <8 x i64> %v1384, i64 %v1377, i32 4
  %v1386 = insertelement <8 x i64> %v1385, i64 %v1378, i32 5
  %v1387 = insertelement <8 x i64> %v1386, i64 %v1379, i32 6
  %v1388 = insertelement <8 x i64> %v1387, i64 %v1380, i32 7
  %v1389 = load i64, ptr %v1
  %v1390 = call i64 @llvm.smax.i64(i64 0, i64 %v1014)
  %v1391 = ashr i64 %v1390, 3
  %v1392 = mul i64 %v1391, 51
  %v1393 = call i64 @llvm.smax.i64(i64 0, i64 %v1392)
  %v1394 = sub i64 %v1389, %v1393
  store i64 %v1394, ptr %v1
  %v1395 = load i64, ptr %v1
  %v1396 = icmp slt i64 %v1395, 0
  br i1 %v1396, label %b1397, label %b1398, !prof !0
b1397:
  store i64 524288, ptr %v1
  %v1399 = call i64 @thalweg_poll(i64 %a0)
  %v1400 = icmp slt i64 %v1399, 0
  br i1 %v1400, label %b1401, label %b1402
b1401:
  store i64 %v1399, ptr %v0
  br label %b2
b1403:
  br label %b1402
b1402:
  br label %b1398
b1398:
  store i64 %v263, ptr %v1404
  store ptr %v264, ptr %v1405
  store i64 %v265, ptr %v1406
  store ptr %v266, ptr %v1407
  store i64 %v267, ptr %v1408
  store ptr %v268, ptr %v1409
  store i64 %v269, ptr %v1410
  store i64 %v1014, ptr %v1411
  store ptr %v1128, ptr %v1412
  store i64 %v1119, ptr %v1413
  store ptr %v1190, ptr %v1414
  store i64 %v1181, ptr %v1415
  store ptr %v1201, ptr %v1416
  store i64 %v1192, ptr %v1417
  store ptr %v1212, ptr %v1418
  store i64 %v1203, ptr %v1419
  %v1421 = icmp sgt i64 %v1391, 0
  br i1 %v1421, label %b1422, label %b1423
b1422:
  %v1424 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task9_line48 to i64), i64 %v1420, i64 %a0, i64 %v1391, i64 %v1392, i64 1)
  %v1425 = icmp ne i64 %v1424, 0
  br i1 %v1425, label %b1426, label %b1427, !prof !0
b1426:
  store i64 %v1424, ptr %v0
  br label %b2
b1428:
  br label %b1427
b1427:
  br label %b1423
b1423:
  %v1429 = load i64, ptr %v244
  %v1430 = icmp ne i64 %v1429, 0
  %v1431 = and i64 %v1429, 1
  %v1432 = icmp eq i64 %v1431, 0
  %v1433 = and i1 %v1430, %v1432
  br i1 %v1433, label %b1434, label %b1435
b1434:
  %v1436 = inttoptr i64 %v1429 to ptr
  %v1437 = getelementptr i8, ptr %v1436, i64 8
  %v1438 = load i64, ptr %v1437
  %v1439 = sub i64 %v1438, 1
  %v1440 = icmp uge i64 %v1439, 262144
  br i1 %v1440, label %b1441, label %b1442, !prof !0
b1441:
  call void @thalweg_set_aside(ptr %v244, ptr %v294)
  br label %b1442
b1442:
  br label %b1435
b1435:
  %v1443 = load i64, ptr %v245
  %v1444 = icmp ne i64 %v1443, 0
  %v1445 = and i64 %v1443, 1
  %v1446 = icmp eq i64 %v1445, 0
  %v1447 = and i1 %v1444, %v1446
  br i1 %v1447, label %b1448, label %b1449
b1448:
  %v1450 = inttoptr i64 %v1443 to ptr
  %v1451 = getelementptr i8, ptr %v1450, i64 8
  %v1452 = load i64, ptr %v1451
  %v1453 = sub i64 %v1452, 1
  %v1454 = icmp uge i64 %v1453, 262144
  br i1 %v1454, label %b1455, label %b1456, !prof !0
b1455:
  call void @thalweg_set_aside(ptr %v245, ptr %v294)
  br label %b1456
b1456:
  br label %b1449
b1449:
  %v1457 = load i64, ptr %v246
  %v1458 = icmp ne i64 %v1457, 0
  %v1459 = and i64 %v1457, 1
  %v1460 = icmp eq i64 %v1459, 0
  %v1461 = and i1 %v1458, %v1460
  br i1 %v1461, label %b1462, label %b1463
b1462:
  %v1464 = inttoptr i64 %v1457 to ptr
  %v1465 = getelementptr i8, ptr %v1464, i64 8
  %v1466 = load i64, ptr %v1465
  %v1467 = sub i64 %v1466, 1
  %v1468 = icmp uge i64 %v1467, 262144
  br i1 %v1468, label %b1469, label %b1470, !prof !0
b1469:
  call void @thalweg_set_aside(ptr %v246, ptr %v294)
  br label %b1470
b1470:
  br label %b1463
b1463:
  %v1471 = load i64, ptr %v1117
  %v1472 = icmp ne i64 %v1471, 0
  %v1473 = and i64 %v1471, 1
  %v1474 = icmp eq i64 %v1473, 0
  %v1475 = and i1 %v1472, %v1474
  br i1 %v1475, label %b1476, label %b1477
b1476:
  %v1478 = inttoptr i64 %v1471 to ptr
  %v1479 = getelementptr i8, ptr %v1478, i64 8
  %v1480 = load i64, ptr %v1479
  %v1481 = sub i64 %v1480, 1
  %v1482 = icmp uge i64 %v1481, 262144
  br i1 %v1482, label %b1483, label %b1484, !prof !0
b1483:
  call void @thalweg_set_aside(ptr %v1117, ptr %v294)
  br label %b1484
b1484:
  br label %b1477
b1477:
  %v1485 = mul i64 %v1014, 16
  %v1486 = getelementptr i8, ptr %v1190, i64 %v1485
  %v1487 = getelementptr i8, ptr %v1486, i64 -128
  %v1488 = shufflevector <8 x double> %v1344, <8 x double> %v1348, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v1489 = shufflevector <16 x double> %v1488, <16 x double> poison, <16 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11, i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  store <16 x double> %v1489, ptr %v1487, align 1
  %v1490 = getelementptr i8, ptr %v1201, i64 %v1485
  %v1491 = getelementptr i8, ptr %v1490, i64 -128
  %v1492 = shufflevector <8 x double> %v1315, <8 x double> %v1340, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v1493 = shufflevector <16 x double> %v1492, <16 x double> poison, <16 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11, i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  store <16 x double> %v1493, ptr %v1491, align 1
  %v1494 = getelementptr i8, ptr %v1212, i64 %v1217
  %v1495 = getelementptr i8, ptr %v1494, i64 -64
  store <8 x i64> %v1388, ptr %v1495, align 1
  br label %b1213
b1496:
  br label %b1216
b1216:
  store i64 0, ptr %v1497
  %v1514 = add i64 %v263, -1
  %v1515 = insertelement <1 x i64> poison, i64 %v1514, i32 0
  %v1516 = shufflevector <1 x i64> %v1515, <1 x i64> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v1549 = getelementptr i8, ptr %v268, i64 8
  %v1608 = getelementptr i8, ptr %v264, i64 8
  br label %b1498
b1498:
  %v1500 = load i64, ptr %v1497
  %v1501 = icmp sge i64 %v1500, %v1014
  br i1 %v1501, label %b1499, label %b1502
b1502:
  %v1503 = mul i64 %v1500, -1
  %v1504 = add i64 %v1014, %v1503
  %v1505 = call i64 @llvm.smin.i64(i64 8, i64 %v1504)
  %v1506 = trunc i64 %v1505 to i32
  %v1507 = insertelement <1 x i32> poison, i32 %v1506, i32 0
  %v1508 = shufflevector <1 x i32> %v1507, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v1509 = icmp slt <8 x i32> %v419, %v1508
  %v1510 = mul i64 %v1500, 8
  %v1511 = getelementptr i8, ptr %v1128, i64 %v1510
  %v1512 = call <8 x i64> @llvm.masked.load.v8i64.p0(ptr %v1511, i32 1, <8 x i1> %v1509, <8 x i64> zeroinitializer)
  %v1513 = call <8 x i64> @llvm.smax.v8i64(<8 x i64> %v1512, <8 x i64> splat (i64 0))
  %v1517 = call <8 x i64> @llvm.smin.v8i64(<8 x i64> %v1513, <8 x i64> %v1516)
  %v1518 = mul <8 x i64> %v1517, splat (i64 2)
  %v1522 = mul <8 x i64> %v1518, splat (i64 8)
  %v1523 = getelementptr i8, ptr %v268, <8 x i64> %v1522
  %v1524 = select <8 x i1> %v1509, <8 x ptr> %v1523, <8 x ptr> %v1521
  %v1525 = extractelement <8 x ptr> %v1524, i32 0
  %v1526 = extractelement <8 x ptr> %v1524, i32 1
  %v1527 = extractelement <8 x ptr> %v1524, i32 2
  %v1528 = extractelement <8 x ptr> %v1524, i32 3
  %v1529 = extractelement <8 x ptr> %v1524, i32 4
  %v1530 = extractelement <8 x ptr> %v1524, i32 5
  %v1531 = extractelement <8 x ptr> %v1524, i32 6
  %v1532 = extractelement <8 x ptr> %v1524, i32 7
  %v1533 = load double, ptr %v1525, align 1
  %v1534 = load double, ptr %v1526, align 1
  %v1535 = load double, ptr %v1527, align 1
  %v1536 = load double, ptr %v1528, align 1
  %v1537 = load double, ptr %v1529, align 1
  %v1538 = load double, ptr %v1530, align 1
  %v1539 = load double, ptr %v1531, align 1
  %v1540 = load double, ptr %v1532, align 1
  %v1541 = insertelement <8 x double> poison, double %v1533, i32 0
  %v1542 = insertelement <8 x double> %v1541, double %v1534, i32 1
  %v1543 = insertelement <8 x double> %v1542, double %v1535, i32 2
  %v1544 = insertelement <8 x double> %v1543, double %v1536, i32 3
  %v1545 = insertelement <8 x double> %v1544, double %v1537, i32 4
  %v1546 = insertelement <8 x double> %v1545, double %v1538, i32 5
  %v1547 = insertelement <8 x double> %v1546, double %v1539, i32 6
  %v1548 = insertelement <8 x double> %v1547, double %v1540, i32 7
  %v1553 = getelementptr i8, ptr %v1549, <8 x i64> %v1522
  %v1554 = select <8 x i1> %v1509, <8 x ptr> %v1553, <8 x ptr> %v1552
  %v1555 = extractelement <8 x ptr> %v1554, i32 0
  %v1556 = extractelement <8 x ptr> %v1554, i32 1
  %v1557 = extractelement <8 x ptr> %v1554, i32 2
  %v1558 = extractelement <8 x ptr> %v1554, i32 3
  %v1559 = extractelement <8 x ptr> %v1554, i32 4
  %v1560 = extractelement <8 x ptr> %v1554, i32 5
  %v1561 = extractelement <8 x ptr> %v1554, i32 6
  %v1562 = extractelement <8 x ptr> %v1554, i32 7
  %v1563 = load double, ptr %v1555, align 1
  %v1564 = load double, ptr %v1556, align 1
  %v1565 = load double, ptr %v1557, align 1
  %v1566 = load double, ptr %v1558, align 1
  %v1567 = load double, ptr %v1559, align 1
  %v1568 = load double, ptr %v1560, align 1
  %v1569 = load double, ptr %v1561, align 1
  %v1570 = load double, ptr %v1562, align 1
  %v1571 = insertelement <8 x double> poison, double %v1563, i32 0
  %v1572 = insertelement <8 x double> %v1571, double %v1564, i32 1
  %v1573 = insertelement <8 x double> %v1572, double %v1565, i32 2
  %v1574 = insertelement <8 x double> %v1573, double %v1566, i32 3
  %v1575 = insertelement <8 x double> %v1574, double %v1567, i32 4
  %v1576 = insertelement <8 x double> %v1575, double %v1568, i32 5
  %v1577 = insertelement <8 x double> %v1576, double %v1569, i32 6
  %v1578 = insertelement <8 x double> %v1577, double %v1570, i32 7
  %v1582 = getelementptr i8, ptr %v264, <8 x i64> %v1522
  %v1583 = select <8 x i1> %v1509, <8 x ptr> %v1582, <8 x ptr> %v1581
  %v1584 = extractelement <8 x ptr> %v1583, i32 0
  %v1585 = extractelement <8 x ptr> %v1583, i32 1
  %v1586 = extractelement <8 x ptr> %v1583, i32 2
  %v1587 = extractelement <8 x ptr> %v1583, i32 3
  %v1588 = extractelement <8 x ptr> %v1583, i32 4
  %v1589 = extractelement <8 x ptr> %v1583, i32 5
  %v1590 = extractelement <8 x ptr> %v1583, i32 6
  %v1591 = extractelement <8 x ptr> %v1583, i32 7
  %v1592 = load double, ptr %v1584, align 1
  %v1593 = load double, ptr %v1585, align 1
  %v1594 = load double, ptr %v1586, align 1
  %v1595 = load double, ptr %v1587, align 1
  %v1596 = load double, ptr %v1588, align 1
  %v1597 = load double, ptr %v1589, align 1
  %v1598 = load double, ptr %v1590, align 1
  %v1599 = load double, ptr %v1591, align 1
  %v1600 = insertelement <8 x double> poison, double %v1592, i32 0
  %v1601 = insertelement <8 x double> %v1600, double %v1593, i32 1
  %v1602 = insertelement <8 x double> %v1601, double %v1594, i32 2
  %v1603 = insertelement <8 x double> %v1602, double %v1595, i32 3
  %v1604 = insertelement <8 x double> %v1603, double %v1596, i32 4
  %v1605 = insertelement <8 x double> %v1604, double %v1597, i32 5
  %v1606 = insertelement <8 x double> %v1605, double %v1598, i32 6
  %v1607 = insertelement <8 x double> %v1606, double %v1599, i32 7
  %v1612 = getelementptr i8, ptr %v1608, <8 x i64> %v1522
  %v1613 = select <8 x i1> %v1509, <8 x ptr> %v1612, <8 x ptr> %v1611
  %v1614 = extractelement <8 x ptr> %v1613, i32 0
  %v1615 = extractelement <8 x ptr> %v1613, i32 1
  %v1616 = extractelement <8 x ptr> %v1613, i32 2
  %v1617 = extractelement <8 x ptr> %v1613, i32 3
  %v1618 = extractelement <8 x ptr> %v1613, i32 4
  %v1619 = extractelement <8 x ptr> %v1613, i32 5
  %v1620 = extractelement <8 x ptr> %v1613, i32 6
  %v1621 = extractelement <8 x ptr> %v1613, i32 7
  %v1622 = load double, ptr %v1614, align 1
  %v1623 = load double, ptr %v1615, align 1
  %v1624 = load double, ptr %v1616, align 1
  %v1625 = load double, ptr %v1617, align 1
  %v1626 = load double, ptr %v1618, align 1
  %v1627 = load double, ptr %v1619, align 1
  %v1628 = load double, ptr %v1620, align 1
  %v1629 = load double, ptr %v1621, align 1
  %v1630 = insertelement <8 x double> poison, double %v1622, i32 0
  %v1631 = insertelement <8 x double> %v1630, double %v1623, i32 1
  %v1632 = insertelement <8 x double> %v1631, double %v1624, i32 2
  %v1633 = insertelement <8 x double> %v1632, double %v1625, i32 3
  %v1634 = insertelement <8 x double> %v1633, double %v1626, i32 4
  %v1635 = insertelement <8 x double> %v1634, double %v1627, i32 5
  %v1636 = insertelement <8 x double> %v1635, double %v1628, i32 6
  %v1637 = insertelement <8 x double> %v1636, double %v1629, i32 7
  %v1638 = fmul <8 x double> %v1548, %v1548
  %v1639 = fmul <8 x double> %v1578, %v1578
  %v1640 = fsub <8 x double> %v1638, %v1639
  %v1641 = fadd <8 x double> %v1640, %v1607
  %v1642 = fmul <8 x double> %v1548, %v1578
  %v1643 = fmul <8 x double> %v1578, %v1548
  %v1644 = fadd <8 x double> %v1642, %v1643
  %v1645 = fadd <8 x double> %v1644, %v1637
  %v1646 = mul i64 %v1500, 16
  %v1647 = getelementptr i8, ptr %v1190, i64 %v1646
  %v1648 = shufflevector <8 x double> %v1641, <8 x double> %v1645, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v1649 = shufflevector <16 x double> %v1648, <16 x double> poison, <16 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11, i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %v1650 = shufflevector <8 x i1> %v1509, <8 x i1> poison, <16 x i32> <i32 0, i32 0, i32 1, i32 1, i32 2, i32 2, i32 3, i32 3, i32 4, i32 4, i32 5, i32 5, i32 6, i32 6, i32 7, i32 7>
  call void @llvm.masked.store.v16f64.p0(<16 x double> %v1649, ptr %v1647, i32 1, <16 x i1> %v1650)
  %v1651 = getelementptr i8, ptr %v1201, i64 %v1646
  %v1652 = shufflevector <8 x double> %v1607, <8 x double> %v1637, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v1653 = shufflevector <16 x double> %v1652, <16 x double> poison, <16 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11, i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  call void @llvm.masked.store.v16f64.p0(<16 x double> %v1653, ptr %v1651, i32 1, <16 x i1> %v1650)
  %v1657 = mul <8 x i64> %v1517, splat (i64 8)
  %v1658 = getelementptr i8, ptr %v266, <8 x i64> %v1657
  %v1659 = select <8 x i1> %v1509, <8 x ptr> %v1658, <8 x ptr> %v1656
  %v1660 = extractelement <8 x ptr> %v1659, i32 0
  %v1661 = extractelement <8 x ptr> %v1659, i32 1
  %v1662 = extractelement <8 x ptr> %v1659, i32 2
  %v1663 = extractelement <8 x ptr> %v1659, i32 3
  %v1664 = extractelement <8 x ptr> %v1659, i32 4
  %v1665 = extractelement <8 x ptr> %v1659, i32 5
  %v1666 = extractelement <8 x ptr> %v1659, i32 6
  %v1667 = extractelement <8 x ptr> %v1659, i32 7
  %v1668 = load i64, ptr %v1660, align 1
  %v1669 = load i64, ptr %v1661, align 1
  %v1670 = load i64, ptr %v1662, align 1
  %v1671 = load i64, ptr %v1663, align 1
  %v1672 = load i64, ptr %v1664, align 1
  %v1673 = load i64, ptr %v1665, align 1
  %v1674 = load i64, ptr %v1666, align 1
  %v1675 = load i64, ptr %v1667, align 1
  %v1676 = insertelement <8 x i64> poison, i64 %v1668, i32 0
  %v1677 = insertelement <8 x i64> %v1676, i64 %v1669, i32 1
  %v1678 = insertelement <8 x i64> %v1677, i64 %v1670, i32 2
  %v1679 = insertelement <8 x i64> %v1678, i64 %v1671, i32 3
  %v1680 = insertelement <8 x i64> %v1679, i64 %v1672, i32 4
  %v1681 = insertelement <8 x i64> %v1680, i64 %v1673, i32 5
  %v1682 = insertelement <8 x i64> %v1681, i64 %v1674, i32 6
  %v1683 = insertelement <8 x i64> %v1682, i64 %v1675, i32 7
  %v1684 = getelementptr i8, ptr %v1212, i64 %v1510
  call void @llvm.masked.store.v8i64.p0(<8 x i64> %v1683, ptr %v1684, i32 1, <8 x i1> %v1509)
  %v1685 = add nsw i64 %v1500, 8
  store i64 %v1685, ptr %v1497
  br label %b1498
b1499:
  %v1686 = load i64, ptr %v244
  %v1687 = icmp ne i64 %v1686, 0
  %v1688 = and i64 %v1686, 1
  %v1689 = icmp eq i64 %v1688, 0
  %v1690 = and i1 %v1687, %v1689
  br i1 %v1690, label %b1691, label %b1692
b1691:
  %v1693 = inttoptr i64 %v1686 to ptr
  %v1694 = getelementptr i8, ptr %v1693, i64 8
  %v1695 = load i64, ptr %v1694
  %v1696 = sub i64 %v1695, 1
  %v1697 = icmp uge i64 %v1696, 262144
  br i1 %v1697, label %b1698, label %b1699, !prof !0
b1698:
  call void @thalweg_set_aside(ptr %v244, ptr %v294)
  br label %b1699
b1699:
  br label %b1692
b1692:
  %v1700 = load i64, ptr %v245
  %v1701 = icmp ne i64 %v1700, 0
  %v1702 = and i64 %v1700, 1
  %v1703 = icmp eq i64 %v1702, 0
  %v1704 = and i1 %v1701, %v1703
  br i1 %v1704, label %b1705, label %b1706
b1705:
  %v1707 = inttoptr i64 %v1700 to ptr
  %v1708 = getelementptr i8, ptr %v1707, i64 8
  %v1709 = load i64, ptr %v1708
  %v1710 = sub i64 %v1709, 1
  %v1711 = icmp uge i64 %v1710, 262144
  br i1 %v1711, label %b1712, label %b1713, !prof !0
b1712:
  call void @thalweg_set_aside(ptr %v245, ptr %v294)
  br label %b1713
b1713:
  br label %b1706
b1706:
  %v1714 = load i64, ptr %v246
  %v1715 = icmp ne i64 %v1714, 0
  %v1716 = and i64 %v1714, 1
  %v1717 = icmp eq i64 %v1716, 0
  %v1718 = and i1 %v1715, %v1717
  br i1 %v1718, label %b1719, label %b1720
b1719:
  %v1721 = inttoptr i64 %v1714 to ptr
  %v1722 = getelementptr i8, ptr %v1721, i64 8
  %v1723 = load i64, ptr %v1722
  %v1724 = sub i64 %v1723, 1
  %v1725 = icmp uge i64 %v1724, 262144
  br i1 %v1725, label %b1726, label %b1727, !prof !0
b1726:
  call void @thalweg_set_aside(ptr %v246, ptr %v294)
  br label %b1727
b1727:
  br label %b1720
b1720:
  %v1728 = load i64, ptr %v1117
  %v1729 = icmp ne i64 %v1728, 0
  %v1730 = and i64 %v1728, 1
  %v1731 = icmp eq i64 %v1730, 0
  %v1732 = and i1 %v1729, %v1731
  br i1 %v1732, label %b1733, label %b1734
b1733:
  %v1735 = inttoptr i64 %v1728 to ptr
  %v1736 = getelementptr i8, ptr %v1735, i64 8
  %v1737 = load i64, ptr %v1736
  %v1738 = sub i64 %v1737, 1
  %v1739 = icmp uge i64 %v1738, 262144
  br i1 %v1739, label %b1740, label %b1741, !prof !0
b1740:
  call void @thalweg_set_aside(ptr %v1117, ptr %v294)
  br label %b1741
b1741:
  br label %b1734
b1734:
  br label %b1213
b1213:
  %v1742 = load i64, ptr %v244
  %v1743 = icmp ne i64 %v1742, 0
  %v1744 = and i64 %v1742, 1
  %v1745 = icmp eq i64 %v1744, 0
  %v1746 = and i1 %v1743, %v1745
  br i1 %v1746, label %b1747, label %b1748
b1747:
  %v1749 = inttoptr i64 %v1742 to ptr
  %v1750 = getelementptr i8, ptr %v1749, i64 8
  %v1751 = load i64, ptr %v1750
  %v1752 = sub i64 %v1751, 1
  %v1753 = icmp uge i64 %v1752, 262144
  br i1 %v1753, label %b1754, label %b1755, !prof !0
b1754:
  call void @thalweg_set_aside(ptr %v244, ptr %v294)
  br label %b1755
b1755:
  br label %b1748
b1748:
  %v1756 = load i64, ptr %v245
  %v1757 = icmp ne i64 %v1756, 0
  %v1758 = and i64 %v1756, 1
  %v1759 = icmp eq i64 %v1758, 0
  %v1760 = and i1 %v1757, %v1759
  br i1 %v1760, label %b1761, label %b1762
b1761:
  %v1763 = inttoptr i64 %v1756 to ptr
  %v1764 = getelementptr i8, ptr %v1763, i64 8
  %v1765 = load i64, ptr %v1764
  %v1766 = sub i64 %v1765, 1
  %v1767 = icmp uge i64 %v1766, 262144
  br i1 %v1767, label %b1768, label %b1769, !prof !0
b1768:
  call void @thalweg_set_aside(ptr %v245, ptr %v294)
  br label %b1769
b1769:
  br label %b1762
b1762:
  %v1770 = load i64, ptr %v246
  %v1771 = icmp ne i64 %v1770, 0
  %v1772 = and i64 %v1770, 1
  %v1773 = icmp eq i64 %v1772, 0
  %v1774 = and i1 %v1771, %v1773
  br i1 %v1774, label %b1775, label %b1776
b1775:
  %v1777 = inttoptr i64 %v1770 to ptr
  %v1778 = getelementptr i8, ptr %v1777, i64 8
  %v1779 = load i64, ptr %v1778
  %v1780 = sub i64 %v1779, 1
  %v1781 = icmp uge i64 %v1780, 262144
  br i1 %v1781, label %b1782, label %b1783, !prof !0
b1782:
  call void @thalweg_set_aside(ptr %v246, ptr %v294)
  br label %b1783
b1783:
  br label %b1776
b1776:
  %v1784 = load i64, ptr %v1117
  %v1785 = icmp ne i64 %v1784, 0
  %v1786 = and i64 %v1784, 1
  %v1787 = icmp eq i64 %v1786, 0
  %v1788 = and i1 %v1785, %v1787
  br i1 %v1788, label %b1789, label %b1790
b1789:
  %v1791 = inttoptr i64 %v1784 to ptr
  %v1792 = getelementptr i8, ptr %v1791, i64 8
  %v1793 = load i64, ptr %v1792
  %v1794 = sub i64 %v1793, 1
  %v1795 = icmp uge i64 %v1794, 262144
  br i1 %v1795, label %b1796, label %b1797, !prof !0
b1796:
  call void @thalweg_set_aside(ptr %v1117, ptr %v294)
  br label %b1797
b1797:
  br label %b1790
b1790:
  store i64 %v1014, ptr %v247
  %v1798 = load i64, ptr %v244
  store ptr %v1201, ptr %v248
  store i64 %v1192, ptr %v244
  %v1799 = load i64, ptr %v244
  call void @thalweg_retain(i64 %v1799)
  %v1800 = load i64, ptr %v245
  store ptr %v1212, ptr %v249
  store i64 %v1203, ptr %v245
  %v1801 = load i64, ptr %v245
  call void @thalweg_retain(i64 %v1801)
  %v1802 = load i64, ptr %v246
  store ptr %v1190, ptr %v250
  store i64 %v1181, ptr %v246
  %v1803 = load i64, ptr %v246
  call void @thalweg_retain(i64 %v1803)
  call void @thalweg_release(i64 %v1798)
  call void @thalweg_release(i64 %v1800)
  call void @thalweg_release(i64 %v1802)
  %v1804 = load i64, ptr %v1179
  %v1805 = icmp ne i64 %v1804, 0
  %v1806 = and i64 %v1804, 1
  %v1807 = icmp eq i64 %v1806, 0
  %v1808 = and i1 %v1805, %v1807
  br i1 %v1808, label %b1809, label %b1810
b1809:
  %v1811 = inttoptr i64 %v1804 to ptr
  %v1812 = getelementptr i8, ptr %v1811, i64 8
  %v1813 = load i64, ptr %v1812
  %v1814 = sub i64 %v1813, 1
  %v1815 = icmp uge i64 %v1814, 262144
  br i1 %v1815, label %b1816, label %b1817, !prof !0
b1816:
  call void @thalweg_set_aside(ptr %v1179, ptr %v294)
  br label %b1817
b1817:
  br label %b1810
b1810:
  %v1818 = load i64, ptr %v1191
  %v1819 = icmp ne i64 %v1818, 0
  %v1820 = and i64 %v1818, 1
  %v1821 = icmp eq i64 %v1820, 0
  %v1822 = and i1 %v1819, %v1821
  br i1 %v1822, label %b1823, label %b1824
b1823:
  %v1825 = inttoptr i64 %v1818 to ptr
  %v1826 = getelementptr i8, ptr %v1825, i64 8
  %v1827 = load i64, ptr %v1826
  %v1828 = sub i64 %v1827, 1
  %v1829 = icmp uge i64 %v1828, 262144
  br i1 %v1829, label %b1830, label %b1831, !prof !0
b1830:
  call void @thalweg_set_aside(ptr %v1191, ptr %v294)
  br label %b1831
b1831:
  br label %b1824
b1824:
  %v1832 = load i64, ptr %v1202
  %v1833 = icmp ne i64 %v1832, 0
  %v1834 = and i64 %v1832, 1
  %v1835 = icmp eq i64 %v1834, 0
  %v1836 = and i1 %v1833, %v1835
  br i1 %v1836, label %b1837, label %b1838
b1837:
  %v1839 = inttoptr i64 %v1832 to ptr
  %v1840 = getelementptr i8, ptr %v1839, i64 8
  %v1841 = load i64, ptr %v1840
  %v1842 = sub i64 %v1841, 1
  %v1843 = icmp uge i64 %v1842, 262144
  br i1 %v1843, label %b1844, label %b1845, !prof !0
b1844:
  call void @thalweg_set_aside(ptr %v1202, ptr %v294)
  br label %b1845
b1845:
  br label %b1838
b1838:
  %v1846 = add nsw i64 %v260, 1
  store i64 %v1846, ptr %v257
  br label %b258
b259:
  %v1847 = load i64, ptr %v247
  %v1848 = load ptr, ptr %v248
  %v1849 = load i64, ptr %v244
  %v1850 = load ptr, ptr %v249
  %v1851 = load i64, ptr %v245
  %v1852 = load ptr, ptr %v250
  %v1853 = load i64, ptr %v246
  call void @thalweg_release_spares(ptr %v294)
  %v1854 = load i64, ptr %v70
  call void @thalweg_release(i64 %v1854)
  store i64 0, ptr %v70
  %v1855 = load i64, ptr %v171
  call void @thalweg_release(i64 %v1855)
  store i64 0, ptr %v171
  %v1856 = load i64, ptr %v213
  call void @thalweg_release(i64 %v1856)
  store i64 0, ptr %v213
  %v1857 = load i64, ptr %v244
  call void @thalweg_release(i64 %v1857)
  store i64 0, ptr %v244
  %v1858 = load i64, ptr %v245
  call void @thalweg_release(i64 %v1858)
  store i64 0, ptr %v245
  %v1859 = load i64, ptr %v246
  call void @thalweg_release(i64 %v1859)
  store i64 0, ptr %v246
  br label %b243
b243:
  %v1860 = load i64, ptr %v244
  call void @thalweg_release(i64 %v1860)
  store i64 0, ptr %v244
  %v1861 = load i64, ptr %v245
  call void @thalweg_release(i64 %v1861)
  store i64 0, ptr %v245
  %v1862 = load i64, ptr %v246
  call void @thalweg_release(i64 %v1862)
  store i64 0, ptr %v246
  %v1863 = load i64, ptr %v295
  call void @thalweg_release(i64 %v1863)
  store i64 0, ptr %v295
  %v1864 = load i64, ptr %v474
  call void @thalweg_release(i64 %v1864)
  store i64 0, ptr %v474
  %v1865 = load i64, ptr %v509
  call void @thalweg_release(i64 %v1865)
  store i64 0, ptr %v509
  %v1866 = load i64, ptr %v1015
  call void @thalweg_release(i64 %v1866)
  store i64 0, ptr %v1015
  %v1867 = load i64, ptr %v1053
  call void @thalweg_release(i64 %v1867)
  store i64 0, ptr %v1053
  %v1868 = load i64, ptr %v244
  call void @thalweg_release(i64 %v1868)
  store i64 0, ptr %v244
  %v1869 = load i64, ptr %v245
  call void @thalweg_release(i64 %v1869)
  store i64 0, ptr %v245
  %v1870 = load i64, ptr %v246
  call void @thalweg_release(i64 %v1870)
  store i64 0, ptr %v246
  %v1871 = load i64, ptr %v577
  call void @thalweg_release(i64 %v1871)
  store i64 0, ptr %v577
  %v1872 = load i64, ptr %v641
  call void @thalweg_release(i64 %v1872)
  store i64 0, ptr %v641
  %v1873 = load i64, ptr %v1117
  call void @thalweg_release(i64 %v1873)
  store i64 0, ptr %v1117
  %v1874 = load i64, ptr %v1179
  call void @thalweg_release(i64 %v1874)
  store i64 0, ptr %v1179
  %v1875 = load i64, ptr %v1191
  call void @thalweg_release(i64 %v1875)
  store i64 0, ptr %v1191
  %v1876 = load i64, ptr %v1202
  call void @thalweg_release(i64 %v1876)
  store i64 0, ptr %v1202
  %v1877 = load i64, ptr %v321
  call void @thalweg_release(i64 %v1877)
  store i64 0, ptr %v321
  %v1878 = load i64, ptr %v895
  call void @thalweg_release(i64 %v1878)
  store i64 0, ptr %v895
  call void @thalweg_release_spares(ptr %v294)
  %v1879 = load i64, ptr %v70
  call void @thalweg_release(i64 %v1879)
  store i64 0, ptr %v70
  %v1880 = load i64, ptr %v171
  call void @thalweg_release(i64 %v1880)
  store i64 0, ptr %v171
  %v1881 = load i64, ptr %v213
  call void @thalweg_release(i64 %v1881)
  store i64 0, ptr %v213
  call void @thalweg_retain(i64 %v143)
  %v1882 = getelementptr i8, ptr %v3, i64 144
  store i64 %v143, ptr %v1882
  %v1883 = getelementptr i8, ptr %v3, i64 152
  store ptr %v152, ptr %v1883
  %v1884 = getelementptr i8, ptr %v3, i64 160
  store i64 42, ptr %v1884
  %v1885 = getelementptr i8, ptr %v3, i64 168
  store i64 40, ptr %v1885
  %v1886 = getelementptr i8, ptr %v3, i64 176
  store i64 320, ptr %v1886
  %v1887 = getelementptr i8, ptr %v3, i64 184
  store i64 8, ptr %v1887
  store i64 0, ptr %v0
  br label %b2
b1888:
  br label %b2
b2:
  %v1889 = load i64, ptr %v70
  %v1890 = icmp ne i64 %v1889, 0
  br i1 %v1890, label %b1891, label %b1892
b1891:
  call void @thalweg_release(i64 %v1889)
  br label %b1892
b1892:
  %v1893 = load i64, ptr %v141
  %v1894 = icmp ne i64 %v1893, 0
  br i1 %v1894, label %b1895, label %b1896
b1895:
  call void @thalweg_release(i64 %v1893)
  br label %b1896
b1896:
  %v1897 = load i64, ptr %v171
  %v1898 = icmp ne i64 %v1897, 0
  br i1 %v1898, label %b1899, label %b1900
b1899:
  call void @thalweg_release(i64 %v1897)
  br label %b1900
b1900:
  %v1901 = load i64, ptr %v213
  %v1902 = icmp ne i64 %v1901, 0
  br i1 %v1902, label %b1903, label %b1904
b1903:
  call void @thalweg_release(i64 %v1901)
  br label %b1904
b1904:
  %v1905 = load i64, ptr %v244
  %v1906 = icmp ne i64 %v1905, 0
  br i1 %v1906, label %b1907, label %b1908
b1907:
  call void @thalweg_release(i64 %v1905)
  br label %b1908
b1908:
  %v1909 = load i64, ptr %v245
  %v1910 = icmp ne i64 %v1909, 0
  br i1 %v1910, label %b1911, label %b1912
b1911:
  call void @thalweg_release(i64 %v1909)
  br label %b1912
b1912:
  %v1913 = load i64, ptr %v246
  %v1914 = icmp ne i64 %v1913, 0
  br i1 %v1914, label %b1915, label %b1916
b1915:
  call void @thalweg_release(i64 %v1913)
  br label %b1916
b1916:
  %v1917 = load i64, ptr %v295
  %v1918 = icmp ne i64 %v1917, 0
  br i1 %v1918, label %b1919, label %b1920
b1919:
  call void @thalweg_release(i64 %v1917)
  br label %b1920
b1920:
  %v1921 = load i64, ptr %v321
  %v1922 = icmp ne i64 %v1921, 0
  br i1 %v1922, label %b1923, label %b1924
b1923:
  call void @thalweg_release(i64 %v1921)
  br label %b1924
b1924:
  %v1925 = load i64, ptr %v474
  %v1926 = icmp ne i64 %v1925, 0
  br i1 %v1926, label %b1927, label %b1928
b1927:
  call void @thalweg_release(i64 %v1925)
  br label %b1928
b1928:
  %v1929 = load i64, ptr %v509
  %v1930 = icmp ne i64 %v1929, 0
  br i1 %v1930, label %b1931, label %b1932
b1931:
  call void @thalweg_release(i64 %v1929)
  br label %b1932
b1932:
  %v1933 = load i64, ptr %v577
  %v1934 = icmp ne i64 %v1933, 0
  br i1 %v1934, label %b1935, label %b1936
b1935:
  call void @thalweg_release(i64 %v1933)
  br label %b1936
b1936:
  %v1937 = load i64, ptr %v641
  %v1938 = icmp ne i64 %v1937, 0
  br i1 %v1938, label %b1939, label %b1940
b1939:
  call void @thalweg_release(i64 %v1937)
  br label %b1940
b1940:
  %v1941 = load i64, ptr %v895
  %v1942 = icmp ne i64 %v1941, 0
  br i1 %v1942, label %b1943, label %b1944
b1943:
  call void @thalweg_release(i64 %v1941)
  br label %b1944
b1944:
  %v1945 = load i64, ptr %v1015
  %v1946 = icmp ne i64 %v1945, 0
  br i1 %v1946, label %b1947, label %b1948
b1947:
  call void @thalweg_release(i64 %v1945)
  br label %b1948
b1948:
  %v1949 = load i64, ptr %v1053
  %v1950 = icmp ne i64 %v1949, 0
  br i1 %v1950, label %b1951, label %b1952
b1951:
  call void @thalweg_release(i64 %v1949)
  br label %b1952
b1952:
  %v1953 = load i64, ptr %v1117
  %v1954 = icmp ne i64 %v1953, 0
  br i1 %v1954, label %b1955, label %b1956
b1955:
  call void @thalweg_release(i64 %v1953)
  br label %b1956
b1956:
  %v1957 = load i64, ptr %v1179
  %v1958 = icmp ne i64 %v1957, 0
  br i1 %v1958, label %b1959, label %b1960
b1959:
  call void @thalweg_release(i64 %v1957)
  br label %b1960
b1960:
  %v1961 = load i64, ptr %v1191
  %v1962 = icmp ne i64 %v1961, 0
  br i1 %v1962, label %b1963, label %b1964
b1963:
  call void @thalweg_release(i64 %v1961)
  br label %b1964
b1964:
  %v1965 = load i64, ptr %v1202
  %v1966 = icmp ne i64 %v1965, 0
  br i1 %v1966, label %b1967, label %b1968
b1967:
  call void @thalweg_release(i64 %v1965)
  br label %b1968
b1968:
  call void @thalweg_release_spares(ptr %v294)
  %v1969 = load i64, ptr %v0
  ret i64 %v1969
b1970:
  unreachable
}
define internal i64 @task1_line45(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v23 = alloca i64
  %v78 = alloca i64
  %v80 = alloca i64
  %v118 = alloca <16 x i1>
  %v123 = alloca [24 x i8]
  %v124 = alloca [192 x i8]
  %v125 = alloca [192 x i8]
  %v126 = alloca [192 x i8]
  %v139 = alloca i64
  %v140 = alloca i64
  %v187 = alloca <8 x i1>
  %v192 = alloca [16 x i8]
  %v193 = alloca [128 x i8]
  %v194 = alloca [128 x i8]
  %v195 = alloca [128 x i8]
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load i64, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load ptr, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load i64, ptr %v7
  %v9 = getelementptr i8, ptr %v3, i64 24
  %v10 = load ptr, ptr %v9
  %v11 = getelementptr i8, ptr %v3, i64 32
  %v12 = load i64, ptr %v11
  %v13 = getelementptr i8, ptr %v3, i64 40
  %v14 = load ptr, ptr %v13
  %v15 = getelementptr i8, ptr %v3, i64 48
  %v16 = load i64, ptr %v15
  %v17 = getelementptr i8, ptr %v3, i64 56
  %v18 = load ptr, ptr %v17
  %v19 = getelementptr i8, ptr %v3, i64 64
  %v20 = load i64, ptr %v19
  %v21 = add i64 0, %a2
  %v22 = add i64 0, %a3
  store i64 %v21, ptr %v23
  %v147 = trunc <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7> to <8 x i32>
  br label %b24
b24:
  %v26 = load i64, ptr %v23
  %v27 = icmp sge i64 %v26, %v22
  br i1 %v27, label %b25, label %b28
b28:
  %v29 = sub i64 %v26, 0
  %v30 = load i64, ptr %v1
  %v31 = sub i64 %v30, 136
  store i64 %v31, ptr %v1
  %v32 = load i64, ptr %v1
  %v33 = icmp slt i64 %v32, 0
  br i1 %v33, label %b34, label %b35, !prof !0
b34:
  store i64 524288, ptr %v1
  %v36 = call i64 @thalweg_poll(i64 %a1)
  %v37 = icmp slt i64 %v36, 0
  br i1 %v37, label %b38, label %b39
b38:
  %v40 = inttoptr i64 %a1 to ptr
  %v41 = load atomic i64, ptr %v40 seq_cst, align 8
  %v42 = icmp slt i64 %v41, 0
  %v43 = getelementptr i8, ptr %v40, i64 64
  %v44 = load atomic i64, ptr %v43 seq_cst, align 8
  %v45 = icmp sle i64 %v44, %v29
  %v46 = and i1 %v42, %v45
  br i1 %v46, label %b47, label %b48
b47:
  store i64 %v36, ptr %v0
  br label %b2
b49:
  br label %b48
b48:
  br label %b39
b39:
  br label %b35
b35:
  %v50 = load i64, ptr %v1
  %v51 = mul i64 %v26, -10368
  %v52 = mul i64 %v26, 2048
  %v53 = add i64 %v52, 2048
  %v54 = call i64 @llvm.smin.i64(i64 %v53, i64 %v4)
  %v55 = ashr i64 %v54, 4
  %v56 = mul i64 %v55, 81
  %v57 = add i64 %v51, %v56
  %v58 = call i64 @llvm.smax.i64(i64 0, i64 %v57)
  %v59 = sub i64 %v50, %v58
  store i64 %v59, ptr %v1
  %v60 = load i64, ptr %v1
  %v61 = icmp slt i64 %v60, 0
  br i1 %v61, label %b62, label %b63, !prof !0
b62:
  store i64 524288, ptr %v1
  %v64 = call i64 @thalweg_poll(i64 %a1)
  %v65 = icmp slt i64 %v64, 0
  br i1 %v65, label %b66, label %b67
b66:
  %v68 = inttoptr i64 %a1 to ptr
  %v69 = load atomic i64, ptr %v68 seq_cst, align 8
  %v70 = icmp slt i64 %v69, 0
  %v71 = getelementptr i8, ptr %v68, i64 64
  %v72 = load atomic i64, ptr %v71 seq_cst, align 8
  %v73 = icmp sle i64 %v72, %v29
  %v74 = and i1 %v70, %v73
  br i1 %v74, label %b75, label %b76
b75:
  store i64 %v64, ptr %v0
  br label %b2
b77:
  br label %b76
b76:
  br label %b67
b67:
  br label %b63
b63:
  store i64 0, ptr %v78
  %v79 = mul i64 %v55, 16
  store i64 %v52, ptr %v80
  br label %b81
b81:
  %v83 = load i64, ptr %v80
  %v84 = icmp sge i64 %v83, %v79
  br i1 %v84, label %b82, label %b85
b85:
  %v86 = load i64, ptr %v78
  %v87 = mul i64 %v83, 16
  %v88 = getelementptr i8, ptr %v10, i64 %v87
  %v89 = load <32 x double>, ptr %v88, align 1
  %v90 = shufflevector <32 x double> %v89, <32 x double> poison, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30>
  %v91 = getelementptr i8, ptr %v88, i64 8
  %v92 = getelementptr i8, ptr %v91, i64 -8
  %v93 = load <32 x double>, ptr %v92, align 1
  %v94 = shufflevector <32 x double> %v93, <32 x double> poison, <16 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25, i32 27, i32 29, i32 31>
  %v95 = getelementptr i8, ptr %v6, i64 %v87
  %v96 = load <32 x double>, ptr %v95, align 1
  %v97 = shufflevector <32 x double> %v96, <32 x double> poison, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30>
  %v98 = getelementptr i8, ptr %v95, i64 8
  %v99 = getelementptr i8, ptr %v98, i64 -8
  %v100 = load <32 x double>, ptr %v99, align 1
  %v101 = shufflevector <32 x double> %v100, <32 x double> poison, <16 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25, i32 27, i32 29, i32 31>
  %v102 = fmul <16 x double> %v90, %v90
  %v103 = fmul <16 x double> %v94, %v94
  %v104 = fsub <16 x double> %v102, %v103
  %v105 = fadd <16 x double> %v104, %v97
  %v106 = fmul <16 x double> %v105, %v105
  %v107 = fmul <16 x double> %v90, %v94
  %v108 = fmul <16 x double> %v94, %v90
  %v109 = fadd <16 x double> %v107, %v108
  %v110 = fadd <16 x double> %v109, %v101
  %v111 = fmul <16 x double> %v110, %v110
  %v112 = fadd <16 x double> %v106, %v111
  %v113 = fsub <16 x double> %v112, splat (double 0x4010000000000000)
  %v114 = call <16 x double> @llvm.fabs.v16f64(<16 x double> %v113)
  %v115 = fcmp ogt <16 x double> %v114, splat (double 0x3D40000000000000)
  %v116 = xor <16 x i1> %v115, splat (i1 -1)
  %v117 = fcmp ogt <16 x double> %v112, splat (double 0x4010000000000000)
  store <16 x i1> %v117, ptr %v118
  %v119 = bitcast <16 x i1> %v116 to i16
  %v120 = icmp ne i16 %v119, 0
  br i1 %v120, label %b121, label %b122, !prof !0
b121:
  store <16 x double> %v105, ptr %v124, align 1
  store <16 x double> %v111, ptr %v125, align 1
  store <16 x double> %v110, ptr %v126, align 1
  call void @cold0(i64 16, ptr %v123, ptr %v124, ptr %v125, ptr %v126)
  %v127 = load <16 x i8>, ptr %v123, align 1
  %v128 = trunc <16 x i8> %v127 to <16 x i1>
  %v129 = select <16 x i1> %v116, <16 x i1> %v128, <16 x i1> %v117
  store <16 x i1> %v129, ptr %v118
  br label %b122
b122:
  %v130 = load <16 x i1>, ptr %v118
  %v131 = getelementptr i8, ptr %v14, i64 %v83
  %v132 = zext <16 x i1> %v130 to <16 x i8>
  store <16 x i8> %v132, ptr %v131, align 1
  %v133 = bitcast <16 x i1> %v130 to i16
  %v134 = zext i16 %v133 to i64
  %v135 = call i64 @llvm.ctpop.i64(i64 %v134)
  %v136 = add i64 %v86, %v135
  store i64 %v136, ptr %v78
  %v137 = add nsw i64 %v83, 16
  store i64 %v137, ptr %v80
  br label %b81
b82:
  %v138 = load i64, ptr %v78
  store i64 %v138, ptr %v139
  store i64 %v79, ptr %v140
  br label %b141
b141:
  %v143 = load i64, ptr %v140
  %v144 = icmp sge i64 %v143, %v54
  br i1 %v144, label %b142, label %b145
b145:
  %v146 = load i64, ptr %v139
  %v148 = mul i64 %v143, -1
  %v149 = add i64 %v54, %v148
  %v150 = call i64 @llvm.smin.i64(i64 8, i64 %v149)
  %v151 = trunc i64 %v150 to i32
  %v152 = insertelement <1 x i32> poison, i32 %v151, i32 0
  %v153 = shufflevector <1 x i32> %v152, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v154 = icmp slt <8 x i32> %v147, %v153
  %v155 = mul i64 %v143, 16
  %v156 = getelementptr i8, ptr %v10, i64 %v155
  %v157 = shufflevector <8 x i1> %v154, <8 x i1> poison, <16 x i32> <i32 0, i32 0, i32 1, i32 1, i32 2, i32 2, i32 3, i32 3, i32 4, i32 4, i32 5, i32 5, i32 6, i32 6, i32 7, i32 7>
  %v158 = call <16 x double> @llvm.masked.load.v16f64.p0(ptr %v156, i32 1, <16 x i1> %v157, <16 x double> zeroinitializer)
  %v159 = shufflevector <16 x double> %v158, <16 x double> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %v160 = getelementptr i8, ptr %v156, i64 8
  %v161 = getelementptr i8, ptr %v160, i64 -8
  %v162 = call <16 x double> @llvm.masked.load.v16f64.p0(ptr %v161, i32 1, <16 x i1> %v157, <16 x double> zeroinitializer)
  %v163 = shufflevector <16 x double> %v162, <16 x double> poison, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %v164 = getelementptr i8, ptr %v6, i64 %v155
  %v165 = call <16 x double> @llvm.masked.load.v16f64.p0(ptr %v164, i32 1, <16 x i1> %v157, <16 x double> zeroinitializer)
  %v166 = shufflevector <16 x double> %v165, <16 x double> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %v167 = getelementptr i8, ptr %v164, i64 8
  %v168 = getelementptr i8, ptr %v167, i64 -8
  %v169 = call <16 x double> @llvm.masked.load.v16f64.p0(ptr %v168, i32 1, <16 x i1> %v157, <16 x double> zeroinitializer)
  %v170 = shufflevector <16 x double> %v169, <16 x double> poison, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %v171 = fmul <8 x double> %v159, %v159
  %v172 = fmul <8 x double> %v163, %v163
  %v173 = fsub <8 x double> %v171, %v172
  %v174 = fadd <8 x double> %v173, %v166
  %v175 = fmul <8 x double> %v174, %v174
  %v176 = fmul <8 x double> %v159, %v163
  %v177 = fmul <8 x double> %v163, %v159
  %v178 = fadd <8 x double> %v176, %v177
  %v179 = fadd <8 x double> %v178, %v170
  %v180 = fmul <8 x double> %v179, %v179
  %v181 = fadd <8 x double> %v175, %v180
  %v182 = fsub <8 x double> %v181, splat (double 0x4010000000000000)
  %v183 = call <8 x double> @llvm.fabs.v8f64(<8 x double> %v182)
  %v184 = fcmp ogt <8 x double> %v183, splat (double 0x3D40000000000000)
  %v185 = xor <8 x i1> %v184, splat (i1 -1)
  %v186 = fcmp ogt <8 x double> %v181, splat (double 0x4010000000000000)
  store <8 x i1> %v186, ptr %v187
  %v188 = bitcast <8 x i1> %v185 to i8
  %v189 = icmp ne i8 %v188, 0
  br i1 %v189, label %b190, label %b191, !prof !0
b190:
  store <8 x double> %v174, ptr %v193, align 1
  store <8 x double> %v180, ptr %v194, align 1
  store <8 x double> %v179, ptr %v195, align 1
  call void @cold0(i64 8, ptr %v192, ptr %v193, ptr %v194, ptr %v195)
  %v196 = load <8 x i8>, ptr %v192, align 1
  %v197 = trunc <8 x i8> %v196 to <8 x i1>
  %v198 = select <8 x i1> %v185, <8 x i1> %v197, <8 x i1> %v186
  store <8 x i1> %v198, ptr %v187
  br label %b191
b191:
  %v199 = load <8 x i1>, ptr %v187
  %v200 = getelementptr i8, ptr %v14, i64 %v143
  %v201 = zext <8 x i1> %v199 to <8 x i8>
  call void @llvm.masked.store.v8i8.p0(<8 x i8> %v201, ptr %v200, i32 1, <8 x i1> %v154)
  %v202 = and <8 x i1> %v199, %v154
  %v203 = bitcast <8 x i1> %v202 to i8
  %v204 = zext i8 %v203 to i64
  %v205 = call i64 @llvm.ctpop.i64(i64 %v204)
  %v206 = add i64 %v146, %v205
  store i64 %v206, ptr %v139
  %v207 = add nsw i64 %v143, 8
  store i64 %v207, ptr %v140
  br label %b141
b142:
  %v208 = load i64, ptr %v139
  %v209 = mul i64 %v26, 8
  %v210 = getelementptr i8, ptr %v18, i64 %v209
  store i64 %v208, ptr %v210, align 1
  %v211 = add nsw i64 %v26, 1
  store i64 %v211, ptr %v23
  br label %b24
b25:
  br label %b2
b2:
  %v212 = load i64, ptr %v0
  ret i64 %v212
b213:
  unreachable
}
define internal void @cold0(i64 %a0, ptr %a1, ptr %a2, ptr %a3, ptr %a4) noinline #0 {
  %v0 = alloca i64
  %v24 = alloca <8 x double>
  store i64 0, ptr %v0
  br label %b1
b1:
  %v3 = load i64, ptr %v0
  %v4 = icmp sge i64 %v3, %a0
  br i1 %v4, label %b2, label %b5
b5:
  %v6 = mul i64 %v3, 8
  %v7 = getelementptr i8, ptr %a2, i64 %v6
  %v8 = load <8 x double>, ptr %v7, align 1
  %v9 = getelementptr i8, ptr %a3, i64 %v6
  %v10 = load <8 x double>, ptr %v9, align 1
  %v11 = getelementptr i8, ptr %a4, i64 %v6
  %v12 = load <8 x double>, ptr %v11, align 1
  %v13 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v8, <8 x double> %v8, <8 x double> %v10)
  %v14 = fcmp olt <8 x double> %v13, splat (double 0x7E70000000000000)
  %v15 = fcmp ogt <8 x double> %v13, splat (double 0x07B0000000000000)
  %v16 = call <8 x double> @llvm.fabs.v8f64(<8 x double> %v8)
  %v17 = call <8 x double> @llvm.fabs.v8f64(<8 x double> %v12)
  %v18 = fadd <8 x double> %v16, %v17
  %v19 = fcmp oeq <8 x double> %v18, splat (double 0x0000000000000000)
  %v20 = or <8 x i1> %v15, %v19
  %v21 = and <8 x i1> %v14, %v20
  %v22 = xor <8 x i1> %v21, splat (i1 -1)
  %v23 = call <8 x double> @llvm.sqrt.v8f64(<8 x double> %v13)
  store <8 x double> %v23, ptr %v24
  %v25 = bitcast <8 x i1> %v22 to i8
  %v26 = icmp ne i8 %v25, 0
  br i1 %v26, label %b27, label %b28, !prof !0
b27:
  %v29 = fcmp oeq <8 x double> %v16, splat (double 0x7FF0000000000000)
  %v30 = fcmp oeq <8 x double> %v17, splat (double 0x7FF0000000000000)
  %v31 = or <8 x i1> %v29, %v30
  %v32 = fcmp ogt <8 x double> %v16, %v17
  %v33 = select <8 x i1> %v32, <8 x double> %v16, <8 x double> %v17
  %v34 = fcmp ogt <8 x double> %v33, splat (double 0x5F30000000000000)
  %v35 = fcmp olt <8 x double> %v33, splat (double 0x26F0000000000000)
  %v36 = select <8 x i1> %v35, <8 x double> splat (double 0x6BB0000000000000), <8 x double> splat (double 0x3FF0000000000000)
  %v37 = select <8 x i1> %v34, <8 x double> splat (double 0x1A70000000000000), <8 x double> %v36
  %v38 = fmul <8 x double> %v33, %v37
  %v39 = select <8 x i1> %v32, <8 x double> %v17, <8 x double> %v16
  %v40 = fmul <8 x double> %v39, %v37
  %v41 = fmul <8 x double> %v40, %v40
  %v42 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v38, <8 x double> %v38, <8 x double> %v41)
  %v43 = call <8 x double> @llvm.sqrt.v8f64(<8 x double> %v42)
  %v44 = select <8 x i1> %v35, <8 x double> splat (double 0x1430000000000000), <8 x double> splat (double 0x3FF0000000000000)
  %v45 = select <8 x i1> %v34, <8 x double> splat (double 0x6570000000000000), <8 x double> %v44
  %v46 = fmul <8 x double> %v43, %v45
  %v47 = select <8 x i1> %v31, <8 x double> splat (double 0x7FF0000000000000), <8 x double> %v46
  %v48 = select <8 x i1> %v22, <8 x double> %v47, <8 x double> %v23
  store <8 x double> %v48, ptr %v24
  br label %b28
b28:
  %v49 = load <8 x double>, ptr %v24
  %v50 = fcmp ogt <8 x double> %v49, splat (double 0x4000000000000000)
  %v51 = getelementptr i8, ptr %a1, i64 %v3
  %v52 = zext <8 x i1> %v50 to <8 x i8>
  store <8 x i8> %v52, ptr %v51, align 1
  %v53 = add nsw i64 %v3, 8
  store i64 %v53, ptr %v0
  br label %b1
b2:
  ret void
b54:
  unreachable
}
define internal i64 @task3_line46(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v15 = alloca i64
  %v42 = alloca i64
  %v48 = alloca i64
  %v67 = alloca i64
  %v68 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load i64, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load ptr, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load i64, ptr %v7
  %v9 = getelementptr i8, ptr %v3, i64 24
  %v10 = load ptr, ptr %v9
  %v11 = getelementptr i8, ptr %v3, i64 32
  %v12 = load i64, ptr %v11
  %v13 = add i64 0, %a2
  %v14 = add i64 0, %a3
  store i64 %v13, ptr %v15
  %v75 = trunc <64 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7, i64 8, i64 9, i64 10, i64 11, i64 12, i64 13, i64 14, i64 15, i64 16, i64 17, i64 18, i64 19, i64 20, i64 21, i64 22, i64 23, i64 24, i64 25, i64 26, i64 27, i64 28, i64 29, i64 30, i64 31, i64 32, i64 33, i64 34, i64 35, i64 36, i64 37, i64 38, i64 39, i64 40, i64 41, i64 42, i64 43, i64 44, i64 45, i64 46, i64 47, i64 48, i64 49, i64 50, i64 51, i64 52, i64 53, i64 54, i64 55, i64 56, i64 57, i64 58, i64 59, i64 60, i64 61, i64 62, i64 63> to <64 x i32>
  br label %b16
b16:
  %v18 = load i64, ptr %v15
  %v19 = icmp sge i64 %v18, %v14
  br i1 %v19, label %b17, label %b20
b20:
  %v21 = sub i64 %v18, 0
  %v22 = load i64, ptr %v1
  %v23 = sub i64 %v22, 31
  store i64 %v23, ptr %v1
  %v24 = load i64, ptr %v1
  %v25 = icmp slt i64 %v24, 0
  br i1 %v25, label %b26, label %b27, !prof !0
b26:
  store i64 524288, ptr %v1
  %v28 = call i64 @thalweg_poll(i64 %a1)
  %v29 = icmp slt i64 %v28, 0
  br i1 %v29, label %b30, label %b31
b30:
  %v32 = inttoptr i64 %a1 to ptr
  %v33 = load atomic i64, ptr %v32 seq_cst, align 8
  %v34 = icmp slt i64 %v33, 0
  %v35 = getelementptr i8, ptr %v32, i64 64
  %v36 = load atomic i64, ptr %v35 seq_cst, align 8
  %v37 = icmp sle i64 %v36, %v21
  %v38 = and i1 %v34, %v37
  br i1 %v38, label %b39, label %b40
b39:
  store i64 %v28, ptr %v0
  br label %b2
b41:
  br label %b40
b40:
  br label %b31
b31:
  br label %b27
b27:
  store i64 0, ptr %v42
  %v43 = mul i64 %v18, -64
  %v44 = add i64 %v4, %v43
  %v45 = call i64 @llvm.smin.i64(i64 64, i64 %v44)
  %v46 = ashr i64 %v45, 6
  %v47 = mul i64 %v46, 64
  store i64 0, ptr %v48
  %v55 = mul i64 %v18, 64
  %v56 = getelementptr i8, ptr %v6, i64 %v55
  br label %b49
b49:
  %v51 = load i64, ptr %v48
  %v52 = icmp sge i64 %v51, %v47
  br i1 %v52, label %b50, label %b53
b53:
  %v54 = load i64, ptr %v42
  %v57 = getelementptr i8, ptr %v56, i64 %v51
  %v58 = load <64 x i8>, ptr %v57, align 1
  %v59 = icmp ne <64 x i8> %v58, splat (i8 0)
  %v60 = bitcast <64 x i1> %v59 to i64
  %v61 = icmp ugt i64 %v51, 63
  %v62 = shl i64 %v60, %v51
  %v63 = select i1 %v61, i64 0, i64 %v62
  %v64 = or i64 %v54, %v63
  store i64 %v64, ptr %v42
  %v65 = add nsw i64 %v51, 64
  store i64 %v65, ptr %v48
  br label %b49
b50:
  %v66 = load i64, ptr %v42
  store i64 %v66, ptr %v67
  store i64 %v47, ptr %v68
  br label %b69
b69:
  %v71 = load i64, ptr %v68
  %v72 = icmp sge i64 %v71, %v45
  br i1 %v72, label %b70, label %b73
b73:
  %v74 = load i64, ptr %v67
  %v76 = mul i64 %v71, -1
  %v77 = add i64 %v45, %v76
  %v78 = call i64 @llvm.smin.i64(i64 64, i64 %v77)
  %v79 = trunc i64 %v78 to i32
  %v80 = insertelement <1 x i32> poison, i32 %v79, i32 0
  %v81 = shufflevector <1 x i32> %v80, <1 x i32> poison, <64 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v82 = icmp slt <64 x i32> %v75, %v81
  %v83 = getelementptr i8, ptr %v56, i64 %v71
  %v84 = call <64 x i8> @llvm.masked.load.v64i8.p0(ptr %v83, i32 1, <64 x i1> %v82, <64 x i8> zeroinitializer)
  %v85 = icmp ne <64 x i8> %v84, splat (i8 0)
  %v86 = and <64 x i1> %v85, %v82
  %v87 = bitcast <64 x i1> %v86 to i64
  %v88 = icmp ugt i64 %v71, 63
  %v89 = shl i64 %v87, %v71
  %v90 = select i1 %v88, i64 0, i64 %v89
  %v91 = or i64 %v74, %v90
  store i64 %v91, ptr %v67
  %v92 = add nsw i64 %v71, 64
  store i64 %v92, ptr %v68
  br label %b69
b70:
  %v93 = load i64, ptr %v67
  %v94 = mul i64 %v18, 8
  %v95 = getelementptr i8, ptr %v10, i64 %v94
  store i64 %v93, ptr %v95, align 1
  %v96 = add nsw i64 %v18, 1
  store i64 %v96, ptr %v15
  br label %b16
b17:
  br label %b2
b2:
  %v97 = load i64, ptr %v0
  ret i64 %v97
b98:
  unreachable
}
define internal i64 @task4_line46(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v21 = alloca i64
  %v100 = alloca i64
  %v116 = alloca i64
  %v150 = alloca <8 x i64>
  %v151 = alloca <8 x i64>
  %v152 = alloca i64
  %v205 = alloca i64
  %v276 = alloca i64
  %v291 = alloca i64
  %v326 = alloca <8 x i64>
  %v327 = alloca <8 x i64>
  %v328 = alloca i64
  %v379 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load i64, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load ptr, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load i64, ptr %v7
  %v9 = getelementptr i8, ptr %v3, i64 24
  %v10 = load ptr, ptr %v9
  %v11 = getelementptr i8, ptr %v3, i64 32
  %v12 = load i64, ptr %v11
  %v13 = getelementptr i8, ptr %v3, i64 40
  %v14 = load i64, ptr %v13
  %v15 = getelementptr i8, ptr %v3, i64 48
  %v16 = load ptr, ptr %v15
  %v17 = getelementptr i8, ptr %v3, i64 56
  %v18 = load i64, ptr %v17
  %v19 = add i64 0, %a2
  %v20 = add i64 0, %a3
  store i64 %v19, ptr %v21
  %v51 = ashr i64 %v4, 6
  %v52 = mul i64 %v51, 64
  %v53 = sub i64 %v4, %v52
  %v54 = icmp sge i64 %v53, 1
  %v55 = zext i1 %v54 to i64
  %v56 = add i64 %v51, %v55
  %v66 = icmp ugt <8 x i64> splat (i64 1), splat (i64 63)
  %v72 = icmp ugt <8 x i64> splat (i64 2), splat (i64 63)
  %v78 = icmp ugt <8 x i64> splat (i64 4), splat (i64 63)
  %v84 = icmp ugt <8 x i64> splat (i64 56), splat (i64 63)
  %v90 = insertelement <1 x i64> poison, i64 %v14, i32 0
  %v91 = shufflevector <1 x i64> %v90, <1 x i64> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v109 = mul <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7>, splat (i64 64)
  %v117 = insertelement <1 x ptr> poison, ptr %v116, i32 0
  %v118 = shufflevector <1 x ptr> %v117, <1 x ptr> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v199 = icmp ugt <8 x i64> splat (i64 52), splat (i64 63)
  %v200 = select <8 x i1> %v199, <8 x i64> splat (i64 63), <8 x i64> splat (i64 52)
  %v206 = insertelement <1 x ptr> poison, ptr %v205, i32 0
  %v207 = shufflevector <1 x ptr> %v206, <1 x ptr> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v233 = trunc <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7> to <8 x i32>
  %v292 = insertelement <1 x ptr> poison, ptr %v291, i32 0
  %v293 = shufflevector <1 x ptr> %v292, <1 x ptr> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v380 = insertelement <1 x ptr> poison, ptr %v379, i32 0
  %v381 = shufflevector <1 x ptr> %v380, <1 x ptr> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b22
b22:
  %v24 = load i64, ptr %v21
  %v25 = icmp sge i64 %v24, %v20
  br i1 %v25, label %b23, label %b26
b26:
  %v27 = sub i64 %v24, 0
  %v28 = load i64, ptr %v1
  %v29 = sub i64 %v28, 203
  store i64 %v29, ptr %v1
  %v30 = load i64, ptr %v1
  %v31 = icmp slt i64 %v30, 0
  br i1 %v31, label %b32, label %b33, !prof !0
b32:
  store i64 524288, ptr %v1
  %v34 = call i64 @thalweg_poll(i64 %a1)
  %v35 = icmp slt i64 %v34, 0
  br i1 %v35, label %b36, label %b37
b36:
  %v38 = inttoptr i64 %a1 to ptr
  %v39 = load atomic i64, ptr %v38 seq_cst, align 8
  %v40 = icmp slt i64 %v39, 0
  %v41 = getelementptr i8, ptr %v38, i64 64
  %v42 = load atomic i64, ptr %v41 seq_cst, align 8
  %v43 = icmp sle i64 %v42, %v27
  %v44 = and i1 %v40, %v43
  br i1 %v44, label %b45, label %b46
b45:
  store i64 %v34, ptr %v0
  br label %b2
b47:
  br label %b46
b46:
  br label %b37
b37:
  br label %b33
b33:
  %v49 = mul i64 %v24, 8
  %v50 = add i64 %v49, 8
  %v57 = icmp sle i64 %v50, %v56
  br i1 %v57, label %b58, label %b59
b58:
  %v60 = mul i64 %v24, 64
  %v61 = getelementptr i8, ptr %v6, i64 %v60
  %v62 = load <8 x i64>, ptr %v61, align 1
  %v63 = getelementptr i8, ptr %v10, i64 %v60
  %v64 = load <8 x i64>, ptr %v63, align 1
  %v65 = and <8 x i64> %v62, splat (i64 6148914691236517205)
  %v67 = lshr <8 x i64> %v62, splat (i64 1)
  %v68 = select <8 x i1> %v66, <8 x i64> splat (i64 0), <8 x i64> %v67
  %v69 = and <8 x i64> %v68, splat (i64 6148914691236517205)
  %v70 = add <8 x i64> %v65, %v69
  %v71 = and <8 x i64> %v70, splat (i64 3689348814741910323)
  %v73 = lshr <8 x i64> %v70, splat (i64 2)
  %v74 = select <8 x i1> %v72, <8 x i64> splat (i64 0), <8 x i64> %v73
  %v75 = and <8 x i64> %v74, splat (i64 3689348814741910323)
  %v76 = add <8 x i64> %v71, %v75
  %v77 = and <8 x i64> %v76, splat (i64 1085102592571150095)
  %v79 = lshr <8 x i64> %v76, splat (i64 4)
  %v80 = select <8 x i1> %v78, <8 x i64> splat (i64 0), <8 x i64> %v79
  %v81 = and <8 x i64> %v80, splat (i64 1085102592571150095)
  %v82 = add <8 x i64> %v77, %v81
  %v83 = mul <8 x i64> %v82, splat (i64 72340172838076673)
  %v85 = lshr <8 x i64> %v83, splat (i64 56)
  %v86 = select <8 x i1> %v84, <8 x i64> splat (i64 0), <8 x i64> %v85
  %v87 = trunc <8 x i64> %v86 to <8 x i8>
  %v88 = zext <8 x i8> %v87 to <8 x i64>
  %v89 = mul <8 x i64> %v64, splat (i64 -1)
  %v92 = add <8 x i64> %v91, %v89
  %v93 = call <8 x i64> @llvm.smin.v8i64(<8 x i64> %v92, <8 x i64> %v88)
  %v94 = icmp eq <8 x i64> %v93, splat (i64 64)
  %v96 = bitcast <8 x i1> %v94 to i8
  %v97 = icmp ne i8 %v96, 0
  br i1 %v97, label %b98, label %b99
b98:
  store i64 0, ptr %v100
  %v108 = mul i64 %v24, 512
  %v110 = insertelement <1 x i64> poison, i64 %v108, i32 0
  %v111 = shufflevector <1 x i64> %v110, <1 x i64> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v112 = add <8 x i64> %v111, %v109
  %v119 = mul <8 x i64> %v64, splat (i64 8)
  br label %b101
b101:
  %v103 = load i64, ptr %v100
  %v104 = icmp sge i64 %v103, 64
  br i1 %v104, label %b102, label %b105
b105:
  %v106 = mul i64 %v103, 8
  %v107 = getelementptr i8, ptr %v16, i64 %v106
  %v113 = insertelement <1 x i64> poison, i64 %v103, i32 0
  %v114 = shufflevector <1 x i64> %v113, <1 x i64> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v115 = add <8 x i64> %v112, %v114
  %v120 = getelementptr i8, ptr %v107, <8 x i64> %v119
  %v121 = select <8 x i1> %v94, <8 x ptr> %v120, <8 x ptr> %v118
  %v122 = extractelement <8 x ptr> %v121, i32 0
  %v123 = extractelement <8 x ptr> %v121, i32 1
  %v124 = extractelement <8 x ptr> %v121, i32 2
  %v125 = extractelement <8 x ptr> %v121, i32 3
  %v126 = extractelement <8 x ptr> %v121, i32 4
  %v127 = extractelement <8 x ptr> %v121, i32 5
  %v128 = extractelement <8 x ptr> %v121, i32 6
  %v129 = extractelement <8 x ptr> %v121, i32 7
  %v130 = extractelement <8 x i64> %v115, i32 0
  store i64 %v130, ptr %v122, align 1
  %v131 = extractelement <8 x i64> %v115, i32 1
  store i64 %v131, ptr %v123, align 1
  %v132 = extractelement <8 x i64> %v115, i32 2
  store i64 %v132, ptr %v124, align 1
  %v133 = extractelement <8 x i64> %v115, i32 3
  store i64 %v133, ptr %v125, align 1
  %v134 = extractelement <8 x i64> %v115, i32 4
  store i64 %v134, ptr %v126, align 1
  %v135 = extractelement <8 x i64> %v115, i32 5
  store i64 %v135, ptr %v127, align 1
  %v136 = extractelement <8 x i64> %v115, i32 6
  store i64 %v136, ptr %v128, align 1
  %v137 = extractelement <8 x i64> %v115, i32 7
  store i64 %v137, ptr %v129, align 1
  %v138 = add nsw i64 %v103, 1
  store i64 %v138, ptr %v100
  br label %b101
b102:
  br label %b95
b139:
  br label %b99
b99:
  br label %b95
b95:
  %v140 = xor <8 x i1> %v94, splat (i1 -1)
  %v142 = bitcast <8 x i1> %v140 to i8
  %v143 = icmp ne i8 %v142, 0
  br i1 %v143, label %b144, label %b145
b144:
  %v146 = call <8 x i64> @llvm.smax.v8i64(<8 x i64> splat (i64 0), <8 x i64> %v93)
  %v147 = sub <8 x i64> %v146, splat (i64 0)
  %v148 = call <8 x i64> @llvm.umin.v8i64(<8 x i64> %v147, <8 x i64> splat (i64 4611686018427387904))
  store <8 x i64> %v62, ptr %v151
  store i64 0, ptr %v152
  %v190 = mul i64 %v24, 512
  %v191 = insertelement <1 x i64> poison, i64 %v190, i32 0
  %v192 = shufflevector <1 x i64> %v191, <1 x i64> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v193 = add <8 x i64> %v192, %v109
  %v208 = mul <8 x i64> %v64, splat (i64 8)
  br label %b153
b153:
  %v155 = load i64, ptr %v152
  %v156 = load <8 x i64>, ptr %v151
  %v157 = load i64, ptr %v1
  %v158 = sub i64 %v157, 31
  store i64 %v158, ptr %v1
  %v159 = load i64, ptr %v1
  %v160 = icmp slt i64 %v159, 0
  br i1 %v160, label %b161, label %b162, !prof !0
b161:
  store i64 524288, ptr %v1
  %v163 = call i64 @thalweg_poll(i64 %a1)
  %v164 = icmp slt i64 %v163, 0
  br i1 %v164, label %b165, label %b166
b165:
  %v167 = inttoptr i64 %a1 to ptr
  %v168 = load atomic i64, ptr %v167 seq_cst, align 8
  %v169 = icmp slt i64 %v168, 0
  %v170 = getelementptr i8, ptr %v167, i64 64
  %v171 = load atomic i64, ptr %v170 seq_cst, align 8
  %v172 = icmp sle i64 %v171, %v27
  %v173 = and i1 %v169, %v172
  br i1 %v173, label %b174, label %b175
b174:
  store i64 %v163, ptr %v0
  br label %b2
b176:
  br label %b175
b175:
  br label %b166
b166:
  br label %b162
b162:
  %v177 = insertelement <1 x i64> poison, i64 %v155, i32 0
  %v178 = shufflevector <1 x i64> %v177, <1 x i64> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v179 = icmp slt <8 x i64> %v178, %v148
  %v180 = and <8 x i1> %v140, %v179
  %v182 = bitcast <8 x i1> %v180 to i8
  %v183 = icmp ne i8 %v182, 0
  br i1 %v183, label %b184, label %b185
b184:
  br label %b181
b186:
  br label %b185
b185:
  store <8 x i64> %v156, ptr %v150
  br label %b149
b187:
  br label %b181
b181:
  %v188 = mul i64 %v155, 8
  %v189 = getelementptr i8, ptr %v16, i64 %v188
  %v194 = sub <8 x i64> %v156, splat (i64 1)
  %v195 = and <8 x i64> %v156, %v194
  %v196 = xor <8 x i64> %v156, %v195
  %v197 = sitofp <8 x i64> %v196 to <8 x double>
  %v198 = bitcast <8 x double> %v197 to <8 x i64>
  %v201 = ashr <8 x i64> %v198, %v200
  %v202 = and <8 x i64> %v201, splat (i64 2047)
  %v203 = sub <8 x i64> %v202, splat (i64 1023)
  %v204 = add <8 x i64> %v193, %v203
  %v209 = getelementptr i8, ptr %v189, <8 x i64> %v208
  %v210 = select <8 x i1> %v180, <8 x ptr> %v209, <8 x ptr> %v207
  %v211 = extractelement <8 x ptr> %v210, i32 0
  %v212 = extractelement <8 x ptr> %v210, i32 1
  %v213 = extractelement <8 x ptr> %v210, i32 2
  %v214 = extractelement <8 x ptr> %v210, i32 3
  %v215 = extractelement <8 x ptr> %v210, i32 4
  %v216 = extractelement <8 x ptr> %v210, i32 5
  %v217 = extractelement <8 x ptr> %v210, i32 6
  %v218 = extractelement <8 x ptr> %v210, i32 7
  %v219 = extractelement <8 x i64> %v204, i32 0
  store i64 %v219, ptr %v211, align 1
  %v220 = extractelement <8 x i64> %v204, i32 1
  store i64 %v220, ptr %v212, align 1
  %v221 = extractelement <8 x i64> %v204, i32 2
  store i64 %v221, ptr %v213, align 1
  %v222 = extractelement <8 x i64> %v204, i32 3
  store i64 %v222, ptr %v214, align 1
  %v223 = extractelement <8 x i64> %v204, i32 4
  store i64 %v223, ptr %v215, align 1
  %v224 = extractelement <8 x i64> %v204, i32 5
  store i64 %v224, ptr %v216, align 1
  %v225 = extractelement <8 x i64> %v204, i32 6
  store i64 %v225, ptr %v217, align 1
  %v226 = extractelement <8 x i64> %v204, i32 7
  store i64 %v226, ptr %v218, align 1
  %v227 = select <8 x i1> %v179, <8 x i64> %v195, <8 x i64> %v156
  store <8 x i64> %v227, ptr %v151
  %v228 = add nsw i64 %v155, 1
  store i64 %v228, ptr %v152
  br label %b153
b154:
  %v229 = load <8 x i64>, ptr %v151
  br label %b149
b149:
  %v230 = load <8 x i64>, ptr %v150
  br label %b141
b231:
  br label %b145
b145:
  br label %b141
b141:
  br label %b48
b232:
  br label %b59
b59:
  %v234 = mul i64 %v49, -1
  %v235 = add i64 %v56, %v234
  %v236 = call i64 @llvm.smin.i64(i64 8, i64 %v235)
  %v237 = trunc i64 %v236 to i32
  %v238 = insertelement <1 x i32> poison, i32 %v237, i32 0
  %v239 = shufflevector <1 x i32> %v238, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v240 = icmp slt <8 x i32> %v233, %v239
  %v241 = mul i64 %v49, 8
  %v242 = getelementptr i8, ptr %v6, i64 %v241
  %v243 = call <8 x i64> @llvm.masked.load.v8i64.p0(ptr %v242, i32 1, <8 x i1> %v240, <8 x i64> zeroinitializer)
  %v244 = getelementptr i8, ptr %v10, i64 %v241
  %v245 = call <8 x i64> @llvm.masked.load.v8i64.p0(ptr %v244, i32 1, <8 x i1> %v240, <8 x i64> zeroinitializer)
  %v246 = and <8 x i64> %v243, splat (i64 6148914691236517205)
  %v247 = lshr <8 x i64> %v243, splat (i64 1)
  %v248 = select <8 x i1> %v66, <8 x i64> splat (i64 0), <8 x i64> %v247
  %v249 = and <8 x i64> %v248, splat (i64 6148914691236517205)
  %v250 = add <8 x i64> %v246, %v249
  %v251 = and <8 x i64> %v250, splat (i64 3689348814741910323)
  %v252 = lshr <8 x i64> %v250, splat (i64 2)
  %v253 = select <8 x i1> %v72, <8 x i64> splat (i64 0), <8 x i64> %v252
  %v254 = and <8 x i64> %v253, splat (i64 3689348814741910323)
  %v255 = add <8 x i64> %v251, %v254
  %v256 = and <8 x i64> %v255, splat (i64 1085102592571150095)
  %v257 = lshr <8 x i64> %v255, splat (i64 4)
  %v258 = select <8 x i1> %v78, <8 x i64> splat (i64 0), <8 x i64> %v257
  %v259 = and <8 x i64> %v258, splat (i64 1085102592571150095)
  %v260 = add <8 x i64> %v256, %v259
  %v261 = mul <8 x i64> %v260, splat (i64 72340172838076673)
  %v262 = lshr <8 x i64> %v261, splat (i64 56)
  %v263 = select <8 x i1> %v84, <8 x i64> splat (i64 0), <8 x i64> %v262
  %v264 = trunc <8 x i64> %v263 to <8 x i8>
  %v265 = zext <8 x i8> %v264 to <8 x i64>
  %v266 = mul <8 x i64> %v245, splat (i64 -1)
  %v267 = add <8 x i64> %v91, %v266
  %v268 = call <8 x i64> @llvm.smin.v8i64(<8 x i64> %v267, <8 x i64> %v265)
  %v269 = icmp eq <8 x i64> %v268, splat (i64 64)
  %v270 = and <8 x i1> %v240, %v269
  %v272 = bitcast <8 x i1> %v270 to i8
  %v273 = icmp ne i8 %v272, 0
  br i1 %v273, label %b274, label %b275
b274:
  store i64 0, ptr %v276
  %v284 = mul i64 %v49, 64
  %v285 = insertelement <1 x i64> poison, i64 %v284, i32 0
  %v286 = shufflevector <1 x i64> %v285, <1 x i64> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v287 = add <8 x i64> %v286, %v109
  %v294 = mul <8 x i64> %v245, splat (i64 8)
  br label %b277
b277:
  %v279 = load i64, ptr %v276
  %v280 = icmp sge i64 %v279, 64
  br i1 %v280, label %b278, label %b281
b281:
  %v282 = mul i64 %v279, 8
  %v283 = getelementptr i8, ptr %v16, i64 %v282
  %v288 = insertelement <1 x i64> poison, i64 %v279, i32 0
  %v289 = shufflevector <1 x i64> %v288, <1 x i64> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v290 = add <8 x i64> %v287, %v289
  %v295 = getelementptr i8, ptr %v283, <8 x i64> %v294
  %v296 = select <8 x i1> %v270, <8 x ptr> %v295, <8 x ptr> %v293
  %v297 = extractelement <8 x ptr> %v296, i32 0
  %v298 = extractelement <8 x ptr> %v296, i32 1
  %v299 = extractelement <8 x ptr> %v296, i32 2
  %v300 = extractelement <8 x ptr> %v296, i32 3
  %v301 = extractelement <8 x ptr> %v296, i32 4
  %v302 = extractelement <8 x ptr> %v296, i32 5
  %v303 = extractelement <8 x ptr> %v296, i32 6
  %v304 = extractelement <8 x ptr> %v296, i32 7
  %v305 = extractelement <8 x i64> %v290, i32 0
  store i64 %v305, ptr %v297, align 1
  %v306 = extractelement <8 x i64> %v290, i32 1
  store i64 %v306, ptr %v298, align 1
  %v307 = extractelement <8 x i64> %v290, i32 2
  store i64 %v307, ptr %v299, align 1
  %v308 = extractelement <8 x i64> %v290, i32 3
  store i64 %v308, ptr %v300, align 1
  %v309 = extractelement <8 x i64> %v290, i32 4
  store i64 %v309, ptr %v301, align 1
  %v310 = extractelement <8 x i64> %v290, i32 5
  store i64 %v310, ptr %v302, align 1
  %v311 = extractelement <8 x i64> %v290, i32 6
  store i64 %v311, ptr %v303, align 1
  %v312 = extractelement <8 x i64> %v290, i32 7
  store i64 %v312, ptr %v304, align 1
  %v313 = add nsw i64 %v279, 1
  store i64 %v313, ptr %v276
  br label %b277
b278:
  br label %b271
b314:
  br label %b275
b275:
  br label %b271
b271:
  %v315 = xor <8 x i1> %v269, splat (i1 -1)
  %v316 = and <8 x i1> %v240, %v315
  %v318 = bitcast <8 x i1> %v316 to i8
  %v319 = icmp ne i8 %v318, 0
  br i1 %v319, label %b320, label %b321
b320:
  %v322 = call <8 x i64> @llvm.smax.v8i64(<8 x i64> splat (i64 0), <8 x i64> %v268)
  %v323 = sub <8 x i64> %v322, splat (i64 0)
  %v324 = call <8 x i64> @llvm.umin.v8i64(<8 x i64> %v323, <8 x i64> splat (i64 4611686018427387904))
  store <8 x i64> %v243, ptr %v327
  store i64 0, ptr %v328
  %v366 = mul i64 %v49, 64
  %v367 = insertelement <1 x i64> poison, i64 %v366, i32 0
  %v368 = shufflevector <1 x i64> %v367, <1 x i64> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v369 = add <8 x i64> %v368, %v109
  %v382 = mul <8 x i64> %v245, splat (i64 8)
  br label %b329
b329:
  %v331 = load i64, ptr %v328
  %v332 = load <8 x i64>, ptr %v327
  %v333 = load i64, ptr %v1
  %v334 = sub i64 %v333, 31
  store i64 %v334, ptr %v1
  %v335 = load i64, ptr %v1
  %v336 = icmp slt i64 %v335, 0
  br i1 %v336, label %b337, label %b338, !prof !0
b337:
  store i64 524288, ptr %v1
  %v339 = call i64 @thalweg_poll(i64 %a1)
  %v340 = icmp slt i64 %v339, 0
  br i1 %v340, label %b341, label %b342
b341:
  %v343 = inttoptr i64 %a1 to ptr
  %v344 = load atomic i64, ptr %v343 seq_cst, align 8
  %v345 = icmp slt i64 %v344, 0
  %v346 = getelementptr i8, ptr %v343, i64 64
  %v347 = load atomic i64, ptr %v346 seq_cst, align 8
  %v348 = icmp sle i64 %v347, %v27
  %v349 = and i1 %v345, %v348
  br i1 %v349, label %b350, label %b351
b350:
  store i64 %v339, ptr %v0
  br label %b2
b352:
  br label %b351
b351:
  br label %b342
b342:
  br label %b338
b338:
  %v353 = insertelement <1 x i64> poison, i64 %v331, i32 0
  %v354 = shufflevector <1 x i64> %v353, <1 x i64> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v355 = icmp slt <8 x i64> %v354, %v324
  %v356 = and <8 x i1> %v316, %v355
  %v358 = bitcast <8 x i1> %v356 to i8
  %v359 = icmp ne i8 %v358, 0
  br i1 %v359, label %b360, label %b361
b360:
  br label %b357
b362:
  br label %b361
b361:
  store <8 x i64> %v332, ptr %v326
  br label %b325
b363:
  br label %b357
b357:
  %v364 = mul i64 %v331, 8
  %v365 = getelementptr i8, ptr %v16, i64 %v364
  %v370 = sub <8 x i64> %v332, splat (i64 1)
  %v371 = and <8 x i64> %v332, %v370
  %v372 = xor <8 x i64> %v332, %v371
  %v373 = sitofp <8 x i64> %v372 to <8 x double>
  %v374 = bitcast <8 x double> %v373 to <8 x i64>
  %v375 = ashr <8 x i64> %v374, %v200
  %v376 = and <8 x i64> %v375, splat (i64 2047)
  %v377 = sub <8 x i64> %v376, splat (i64 1023)
  %v378 = add <8 x i64> %v369, %v377
  %v383 = getelementptr i8, ptr %v365, <8 x i64> %v382
  %v384 = select <8 x i1> %v356, <8 x ptr> %v383, <8 x ptr> %v381
  %v385 = extractelement <8 x ptr> %v384, i32 0
  %v386 = extractelement <8 x ptr> %v384, i32 1
  %v387 = extractelement <8 x ptr> %v384, i32 2
  %v388 = extractelement <8 x ptr> %v384, i32 3
  %v389 = extractelement <8 x ptr> %v384, i32 4
  %v390 = extractelement <8 x ptr> %v384, i32 5
  %v391 = extractelement <8 x ptr> %v384, i32 6
  %v392 = extractelement <8 x ptr> %v384, i32 7
  %v393 = extractelement <8 x i64> %v378, i32 0
  store i64 %v393, ptr %v385, align 1
  %v394 = extractelement <8 x i64> %v378, i32 1
  store i64 %v394, ptr %v386, align 1
  %v395 = extractelement <8 x i64> %v378, i32 2
  store i64 %v395, ptr %v387, align 1
  %v396 = extractelement <8 x i64> %v378, i32 3
  store i64 %v396, ptr %v388, align 1
  %v397 = extractelement <8 x i64> %v378, i32 4
  store i64 %v397, ptr %v389, align 1
  %v398 = extractelement <8 x i64> %v378, i32 5
  store i64 %v398, ptr %v390, align 1
  %v399 = extractelement <8 x i64> %v378, i32 6
  store i64 %v399, ptr %v391, align 1
  %v400 = extractelement <8 x i64> %v378, i32 7
  store i64 %v400, ptr %v392, align 1
  %v401 = select <8 x i1> %v355, <8 x i64> %v371, <8 x i64> %v332
  store <8 x i64> %v401, ptr %v327
  %v402 = add nsw i64 %v331, 1
  store i64 %v402, ptr %v328
  br label %b329
b330:
  %v403 = load <8 x i64>, ptr %v327
  br label %b325
b325:
  %v404 = load <8 x i64>, ptr %v326
  br label %b317
b405:
  br label %b321
b321:
  br label %b317
b317:
  br label %b48
b48:
  %v406 = add nsw i64 %v24, 1
  store i64 %v406, ptr %v21
  br label %b22
b23:
  br label %b2
b2:
  %v407 = load i64, ptr %v0
  ret i64 %v407
b408:
  unreachable
}
define internal i64 @task5_line46(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v21 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load i64, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load ptr, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load i64, ptr %v7
  %v9 = getelementptr i8, ptr %v3, i64 24
  %v10 = load i64, ptr %v9
  %v11 = getelementptr i8, ptr %v3, i64 32
  %v12 = load ptr, ptr %v11
  %v13 = getelementptr i8, ptr %v3, i64 40
  %v14 = load i64, ptr %v13
  %v15 = getelementptr i8, ptr %v3, i64 48
  %v16 = load ptr, ptr %v15
  %v17 = getelementptr i8, ptr %v3, i64 56
  %v18 = load i64, ptr %v17
  %v19 = add i64 0, %a2
  %v20 = add i64 0, %a3
  store i64 %v19, ptr %v21
  %v32 = add i64 %v4, -1
  %v33 = insertelement <1 x i64> poison, i64 %v32, i32 0
  %v34 = shufflevector <1 x i64> %v33, <1 x i64> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b22
b22:
  %v24 = load i64, ptr %v21
  %v25 = icmp sge i64 %v24, %v20
  br i1 %v25, label %b23, label %b26
b26:
  %v27 = sub i64 %v24, 0
  %v28 = mul i64 %v24, 64
  %v29 = getelementptr i8, ptr %v12, i64 %v28
  %v30 = load <8 x i64>, ptr %v29, align 1
  %v31 = call <8 x i64> @llvm.smax.v8i64(<8 x i64> %v30, <8 x i64> splat (i64 0))
  %v35 = call <8 x i64> @llvm.smin.v8i64(<8 x i64> %v31, <8 x i64> %v34)
  %v36 = extractelement <8 x i64> %v35, i32 0
  %v37 = mul i64 %v36, 8
  %v38 = getelementptr i8, ptr %v6, i64 %v37
  %v39 = extractelement <8 x i64> %v35, i32 1
  %v40 = mul i64 %v39, 8
  %v41 = getelementptr i8, ptr %v6, i64 %v40
  %v42 = extractelement <8 x i64> %v35, i32 2
  %v43 = mul i64 %v42, 8
  %v44 = getelementptr i8, ptr %v6, i64 %v43
  %v45 = extractelement <8 x i64> %v35, i32 3
  %v46 = mul i64 %v45, 8
  %v47 = getelementptr i8, ptr %v6, i64 %v46
  %v48 = extractelement <8 x i64> %v35, i32 4
  %v49 = mul i64 %v48, 8
  %v50 = getelementptr i8, ptr %v6, i64 %v49
  %v51 = extractelement <8 x i64> %v35, i32 5
  %v52 = mul i64 %v51, 8
  %v53 = getelementptr i8, ptr %v6, i64 %v52
  %v54 = extractelement <8 x i64> %v35, i32 6
  %v55 = mul i64 %v54, 8
  %v56 = getelementptr i8, ptr %v6, i64 %v55
  %v57 = extractelement <8 x i64> %v35, i32 7
  %v58 = mul i64 %v57, 8
  %v59 = getelementptr i8, ptr %v6, i64 %v58
  %v60 = load i64, ptr %v38, align 1
  %v61 = load i64, ptr %v41, align 1
  %v62 = load i64, ptr %v44, align 1
  %v63 = load i64, ptr %v47, align 1
  %v64 = load i64, ptr %v50, align 1
  %v65 = load i64, ptr %v53, align 1
  %v66 = load i64, ptr %v56, align 1
  %v67 = load i64, ptr %v59, align 1
  %v68 = insertelement <8 x i64> poison, i64 %v60, i32 0
  %v69 = insertelement <8 x i64> %v68, i64 %v61, i32 1
  %v70 = insertelement <8 x i64> %v69, i64 %v62, i32 2
  %v71 = insertelement <8 x i64> %v70, i64 %v63, i32 3
  %v72 = insertelement <8 x i64> %v71, i64 %v64, i32 4
  %v73 = insertelement <8 x i64> %v72, i64 %v65, i32 5
  %v74 = insertelement <8 x i64> %v73, i64 %v66, i32 6
  %v75 = insertelement <8 x i64> %v74, i64 %v67, i32 7
  %v76 = getelementptr i8, ptr %v16, i64 %v28
  store <8 x i64> %v75, ptr %v76, align 1
  %v77 = add nsw i64 %v24, 1
  store i64 %v77, ptr %v21
  br label %b22
b23:
  br label %b2
b2:
  %v78 = load i64, ptr %v0
  ret i64 %v78
b79:
  unreachable
}
define internal i64 @task6_line48(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v15 = alloca i64
  %v70 = alloca i64
  %v72 = alloca i64
  %v88 = alloca i64
  %v89 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load i64, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load ptr, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load i64, ptr %v7
  %v9 = getelementptr i8, ptr %v3, i64 24
  %v10 = load ptr, ptr %v9
  %v11 = getelementptr i8, ptr %v3, i64 32
  %v12 = load i64, ptr %v11
  %v13 = add i64 0, %a2
  %v14 = add i64 0, %a3
  store i64 %v13, ptr %v15
  %v96 = trunc <64 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7, i64 8, i64 9, i64 10, i64 11, i64 12, i64 13, i64 14, i64 15, i64 16, i64 17, i64 18, i64 19, i64 20, i64 21, i64 22, i64 23, i64 24, i64 25, i64 26, i64 27, i64 28, i64 29, i64 30, i64 31, i64 32, i64 33, i64 34, i64 35, i64 36, i64 37, i64 38, i64 39, i64 40, i64 41, i64 42, i64 43, i64 44, i64 45, i64 46, i64 47, i64 48, i64 49, i64 50, i64 51, i64 52, i64 53, i64 54, i64 55, i64 56, i64 57, i64 58, i64 59, i64 60, i64 61, i64 62, i64 63> to <64 x i32>
  br label %b16
b16:
  %v18 = load i64, ptr %v15
  %v19 = icmp sge i64 %v18, %v14
  br i1 %v19, label %b17, label %b20
b20:
  %v21 = sub i64 %v18, 0
  %v22 = load i64, ptr %v1
  %v23 = sub i64 %v22, 28
  store i64 %v23, ptr %v1
  %v24 = load i64, ptr %v1
  %v25 = icmp slt i64 %v24, 0
  br i1 %v25, label %b26, label %b27, !prof !0
b26:
  store i64 524288, ptr %v1
  %v28 = call i64 @thalweg_poll(i64 %a1)
  %v29 = icmp slt i64 %v28, 0
  br i1 %v29, label %b30, label %b31
b30:
  %v32 = inttoptr i64 %a1 to ptr
  %v33 = load atomic i64, ptr %v32 seq_cst, align 8
  %v34 = icmp slt i64 %v33, 0
  %v35 = getelementptr i8, ptr %v32, i64 64
  %v36 = load atomic i64, ptr %v35 seq_cst, align 8
  %v37 = icmp sle i64 %v36, %v21
  %v38 = and i1 %v34, %v37
  br i1 %v38, label %b39, label %b40
b39:
  store i64 %v28, ptr %v0
  br label %b2
b41:
  br label %b40
b40:
  br label %b31
b31:
  br label %b27
b27:
  %v42 = load i64, ptr %v1
  %v43 = mul i64 %v18, -192
  %v44 = mul i64 %v18, 2048
  %v45 = add i64 %v44, 2048
  %v46 = call i64 @llvm.smin.i64(i64 %v45, i64 %v4)
  %v47 = ashr i64 %v46, 6
  %v48 = mul i64 %v47, 6
  %v49 = add i64 %v43, %v48
  %v50 = call i64 @llvm.smax.i64(i64 0, i64 %v49)
  %v51 = sub i64 %v42, %v50
  store i64 %v51, ptr %v1
  %v52 = load i64, ptr %v1
  %v53 = icmp slt i64 %v52, 0
  br i1 %v53, label %b54, label %b55, !prof !0
b54:
  store i64 524288, ptr %v1
  %v56 = call i64 @thalweg_poll(i64 %a1)
  %v57 = icmp slt i64 %v56, 0
  br i1 %v57, label %b58, label %b59
b58:
  %v60 = inttoptr i64 %a1 to ptr
  %v61 = load atomic i64, ptr %v60 seq_cst, align 8
  %v62 = icmp slt i64 %v61, 0
  %v63 = getelementptr i8, ptr %v60, i64 64
  %v64 = load atomic i64, ptr %v63 seq_cst, align 8
  %v65 = icmp sle i64 %v64, %v21
  %v66 = and i1 %v62, %v65
  br i1 %v66, label %b67, label %b68
b67:
  store i64 %v56, ptr %v0
  br label %b2
b69:
  br label %b68
b68:
  br label %b59
b59:
  br label %b55
b55:
  store i64 0, ptr %v70
  %v71 = mul i64 %v47, 64
  store i64 %v44, ptr %v72
  br label %b73
b73:
  %v75 = load i64, ptr %v72
  %v76 = icmp sge i64 %v75, %v71
  br i1 %v76, label %b74, label %b77
b77:
  %v78 = load i64, ptr %v70
  %v79 = getelementptr i8, ptr %v6, i64 %v75
  %v80 = load <64 x i8>, ptr %v79, align 1
  %v81 = icmp ne <64 x i8> %v80, splat (i8 0)
  %v82 = xor <64 x i1> %v81, splat (i1 -1)
  %v83 = bitcast <64 x i1> %v82 to i64
  %v84 = call i64 @llvm.ctpop.i64(i64 %v83)
  %v85 = add i64 %v78, %v84
  store i64 %v85, ptr %v70
  %v86 = add nsw i64 %v75, 64
  store i64 %v86, ptr %v72
  br label %b73
b74:
  %v87 = load i64, ptr %v70
  store i64 %v87, ptr %v88
  store i64 %v71, ptr %v89
  br label %b90
b90:
  %v92 = load i64, ptr %v89
  %v93 = icmp sge i64 %v92, %v46
  br i1 %v93, label %b91, label %b94
b94:
  %v95 = load i64, ptr %v88
  %v97 = mul i64 %v92, -1
  %v98 = add i64 %v46, %v97
  %v99 = call i64 @llvm.smin.i64(i64 64, i64 %v98)
  %v100 = trunc i64 %v99 to i32
  %v101 = insertelement <1 x i32> poison, i32 %v100, i32 0
  %v102 = shufflevector <1 x i32> %v101, <1 x i32> poison, <64 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v103 = icmp slt <64 x i32> %v96, %v102
  %v104 = getelementptr i8, ptr %v6, i64 %v92
  %v105 = call <64 x i8> @llvm.masked.load.v64i8.p0(ptr %v104, i32 1, <64 x i1> %v103, <64 x i8> zeroinitializer)
  %v106 = icmp ne <64 x i8> %v105, splat (i8 0)
  %v107 = xor <64 x i1> %v106, splat (i1 -1)
  %v108 = and <64 x i1> %v107, %v103
  %v109 = bitcast <64 x i1> %v108 to i64
  %v110 = call i64 @llvm.ctpop.i64(i64 %v109)
  %v111 = add i64 %v95, %v110
  store i64 %v111, ptr %v88
  %v112 = add nsw i64 %v92, 64
  store i64 %v112, ptr %v89
  br label %b90
b91:
  %v113 = load i64, ptr %v88
  %v114 = mul i64 %v18, 8
  %v115 = getelementptr i8, ptr %v10, i64 %v114
  store i64 %v113, ptr %v115, align 1
  %v116 = add nsw i64 %v18, 1
  store i64 %v116, ptr %v15
  br label %b16
b17:
  br label %b2
b2:
  %v117 = load i64, ptr %v0
  ret i64 %v117
b118:
  unreachable
}
define internal i64 @task7_line48(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v15 = alloca i64
  %v42 = alloca i64
  %v48 = alloca i64
  %v68 = alloca i64
  %v69 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load i64, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load ptr, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load i64, ptr %v7
  %v9 = getelementptr i8, ptr %v3, i64 24
  %v10 = load ptr, ptr %v9
  %v11 = getelementptr i8, ptr %v3, i64 32
  %v12 = load i64, ptr %v11
  %v13 = add i64 0, %a2
  %v14 = add i64 0, %a3
  store i64 %v13, ptr %v15
  %v76 = trunc <64 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7, i64 8, i64 9, i64 10, i64 11, i64 12, i64 13, i64 14, i64 15, i64 16, i64 17, i64 18, i64 19, i64 20, i64 21, i64 22, i64 23, i64 24, i64 25, i64 26, i64 27, i64 28, i64 29, i64 30, i64 31, i64 32, i64 33, i64 34, i64 35, i64 36, i64 37, i64 38, i64 39, i64 40, i64 41, i64 42, i64 43, i64 44, i64 45, i64 46, i64 47, i64 48, i64 49, i64 50, i64 51, i64 52, i64 53, i64 54, i64 55, i64 56, i64 57, i64 58, i64 59, i64 60, i64 61, i64 62, i64 63> to <64 x i32>
  br label %b16
b16:
  %v18 = load i64, ptr %v15
  %v19 = icmp sge i64 %v18, %v14
  br i1 %v19, label %b17, label %b20
b20:
  %v21 = sub i64 %v18, 0
  %v22 = load i64, ptr %v1
  %v23 = sub i64 %v22, 31
  store i64 %v23, ptr %v1
  %v24 = load i64, ptr %v1
  %v25 = icmp slt i64 %v24, 0
  br i1 %v25, label %b26, label %b27, !prof !0
b26:
  store i64 524288, ptr %v1
  %v28 = call i64 @thalweg_poll(i64 %a1)
  %v29 = icmp slt i64 %v28, 0
  br i1 %v29, label %b30, label %b31
b30:
  %v32 = inttoptr i64 %a1 to ptr
  %v33 = load atomic i64, ptr %v32 seq_cst, align 8
  %v34 = icmp slt i64 %v33, 0
  %v35 = getelementptr i8, ptr %v32, i64 64
  %v36 = load atomic i64, ptr %v35 seq_cst, align 8
  %v37 = icmp sle i64 %v36, %v21
  %v38 = and i1 %v34, %v37
  br i1 %v38, label %b39, label %b40
b39:
  store i64 %v28, ptr %v0
  br label %b2
b41:
  br label %b40
b40:
  br label %b31
b31:
  br label %b27
b27:
  store i64 0, ptr %v42
  %v43 = mul i64 %v18, -64
  %v44 = add i64 %v4, %v43
  %v45 = call i64 @llvm.smin.i64(i64 64, i64 %v44)
  %v46 = ashr i64 %v45, 6
  %v47 = mul i64 %v46, 64
  store i64 0, ptr %v48
  %v55 = mul i64 %v18, 64
  %v56 = getelementptr i8, ptr %v6, i64 %v55
  br label %b49
b49:
  %v51 = load i64, ptr %v48
  %v52 = icmp sge i64 %v51, %v47
  br i1 %v52, label %b50, label %b53
b53:
  %v54 = load i64, ptr %v42
  %v57 = getelementptr i8, ptr %v56, i64 %v51
  %v58 = load <64 x i8>, ptr %v57, align 1
  %v59 = icmp ne <64 x i8> %v58, splat (i8 0)
  %v60 = xor <64 x i1> %v59, splat (i1 -1)
  %v61 = bitcast <64 x i1> %v60 to i64
  %v62 = icmp ugt i64 %v51, 63
  %v63 = shl i64 %v61, %v51
  %v64 = select i1 %v62, i64 0, i64 %v63
  %v65 = or i64 %v54, %v64
  store i64 %v65, ptr %v42
  %v66 = add nsw i64 %v51, 64
  store i64 %v66, ptr %v48
  br label %b49
b50:
  %v67 = load i64, ptr %v42
  store i64 %v67, ptr %v68
  store i64 %v47, ptr %v69
  br label %b70
b70:
  %v72 = load i64, ptr %v69
  %v73 = icmp sge i64 %v72, %v45
  br i1 %v73, label %b71, label %b74
b74:
  %v75 = load i64, ptr %v68
  %v77 = mul i64 %v72, -1
  %v78 = add i64 %v45, %v77
  %v79 = call i64 @llvm.smin.i64(i64 64, i64 %v78)
  %v80 = trunc i64 %v79 to i32
  %v81 = insertelement <1 x i32> poison, i32 %v80, i32 0
  %v82 = shufflevector <1 x i32> %v81, <1 x i32> poison, <64 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v83 = icmp slt <64 x i32> %v76, %v82
  %v84 = getelementptr i8, ptr %v56, i64 %v72
  %v85 = call <64 x i8> @llvm.masked.load.v64i8.p0(ptr %v84, i32 1, <64 x i1> %v83, <64 x i8> zeroinitializer)
  %v86 = icmp ne <64 x i8> %v85, splat (i8 0)
  %v87 = xor <64 x i1> %v86, splat (i1 -1)
  %v88 = and <64 x i1> %v87, %v83
  %v89 = bitcast <64 x i1> %v88 to i64
  %v90 = icmp ugt i64 %v72, 63
  %v91 = shl i64 %v89, %v72
  %v92 = select i1 %v90, i64 0, i64 %v91
  %v93 = or i64 %v75, %v92
  store i64 %v93, ptr %v68
  %v94 = add nsw i64 %v72, 64
  store i64 %v94, ptr %v69
  br label %b70
b71:
  %v95 = load i64, ptr %v68
  %v96 = mul i64 %v18, 8
  %v97 = getelementptr i8, ptr %v10, i64 %v96
  store i64 %v95, ptr %v97, align 1
  %v98 = add nsw i64 %v18, 1
  store i64 %v98, ptr %v15
  br label %b16
b17:
  br label %b2
b2:
  %v99 = load i64, ptr %v0
  ret i64 %v99
b100:
  unreachable
}
define internal i64 @task8_line48(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v21 = alloca i64
  %v100 = alloca i64
  %v116 = alloca i64
  %v150 = alloca <8 x i64>
  %v151 = alloca <8 x i64>
  %v152 = alloca i64
  %v205 = alloca i64
  %v276 = alloca i64
  %v291 = alloca i64
  %v326 = alloca <8 x i64>
  %v327 = alloca <8 x i64>
  %v328 = alloca i64
  %v379 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load i64, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load ptr, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load i64, ptr %v7
  %v9 = getelementptr i8, ptr %v3, i64 24
  %v10 = load ptr, ptr %v9
  %v11 = getelementptr i8, ptr %v3, i64 32
  %v12 = load i64, ptr %v11
  %v13 = getelementptr i8, ptr %v3, i64 40
  %v14 = load i64, ptr %v13
  %v15 = getelementptr i8, ptr %v3, i64 48
  %v16 = load ptr, ptr %v15
  %v17 = getelementptr i8, ptr %v3, i64 56
  %v18 = load i64, ptr %v17
  %v19 = add i64 0, %a2
  %v20 = add i64 0, %a3
  store i64 %v19, ptr %v21
  %v51 = ashr i64 %v4, 6
  %v52 = mul i64 %v51, 64
  %v53 = sub i64 %v4, %v52
  %v54 = icmp sge i64 %v53, 1
  %v55 = zext i1 %v54 to i64
  %v56 = add i64 %v51, %v55
  %v66 = icmp ugt <8 x i64> splat (i64 1), splat (i64 63)
  %v72 = icmp ugt <8 x i64> splat (i64 2), splat (i64 63)
  %v78 = icmp ugt <8 x i64> splat (i64 4), splat (i64 63)
  %v84 = icmp ugt <8 x i64> splat (i64 56), splat (i64 63)
  %v90 = insertelement <1 x i64> poison, i64 %v14, i32 0
  %v91 = shufflevector <1 x i64> %v90, <1 x i64> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v109 = mul <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7>, splat (i64 64)
  %v117 = insertelement <1 x ptr> poison, ptr %v116, i32 0
  %v118 = shufflevector <1 x ptr> %v117, <1 x ptr> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v199 = icmp ugt <8 x i64> splat (i64 52), splat (i64 63)
  %v200 = select <8 x i1> %v199, <8 x i64> splat (i64 63), <8 x i64> splat (i64 52)
  %v206 = insertelement <1 x ptr> poison, ptr %v205, i32 0
  %v207 = shufflevector <1 x ptr> %v206, <1 x ptr> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v233 = trunc <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7> to <8 x i32>
  %v292 = insertelement <1 x ptr> poison, ptr %v291, i32 0
  %v293 = shufflevector <1 x ptr> %v292, <1 x ptr> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v380 = insertelement <1 x ptr> poison, ptr %v379, i32 0
  %v381 = shufflevector <1 x ptr> %v380, <1 x ptr> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b22
b22:
  %v24 = load i64, ptr %v21
  %v25 = icmp sge i64 %v24, %v20
  br i1 %v25, label %b23, label %b26
b26:
  %v27 = sub i64 %v24, 0
  %v28 = load i64, ptr %v1
  %v29 = sub i64 %v28, 203
  store i64 %v29, ptr %v1
  %v30 = load i64, ptr %v1
  %v31 = icmp slt i64 %v30, 0
  br i1 %v31, label %b32, label %b33, !prof !0
b32:
  store i64 524288, ptr %v1
  %v34 = call i64 @thalweg_poll(i64 %a1)
  %v35 = icmp slt i64 %v34, 0
  br i1 %v35, label %b36, label %b37
b36:
  %v38 = inttoptr i64 %a1 to ptr
  %v39 = load atomic i64, ptr %v38 seq_cst, align 8
  %v40 = icmp slt i64 %v39, 0
  %v41 = getelementptr i8, ptr %v38, i64 64
  %v42 = load atomic i64, ptr %v41 seq_cst, align 8
  %v43 = icmp sle i64 %v42, %v27
  %v44 = and i1 %v40, %v43
  br i1 %v44, label %b45, label %b46
b45:
  store i64 %v34, ptr %v0
  br label %b2
b47:
  br label %b46
b46:
  br label %b37
b37:
  br label %b33
b33:
  %v49 = mul i64 %v24, 8
  %v50 = add i64 %v49, 8
  %v57 = icmp sle i64 %v50, %v56
  br i1 %v57, label %b58, label %b59
b58:
  %v60 = mul i64 %v24, 64
  %v61 = getelementptr i8, ptr %v6, i64 %v60
  %v62 = load <8 x i64>, ptr %v61, align 1
  %v63 = getelementptr i8, ptr %v10, i64 %v60
  %v64 = load <8 x i64>, ptr %v63, align 1
  %v65 = and <8 x i64> %v62, splat (i64 6148914691236517205)
  %v67 = lshr <8 x i64> %v62, splat (i64 1)
  %v68 = select <8 x i1> %v66, <8 x i64> splat (i64 0), <8 x i64> %v67
  %v69 = and <8 x i64> %v68, splat (i64 6148914691236517205)
  %v70 = add <8 x i64> %v65, %v69
  %v71 = and <8 x i64> %v70, splat (i64 3689348814741910323)
  %v73 = lshr <8 x i64> %v70, splat (i64 2)
  %v74 = select <8 x i1> %v72, <8 x i64> splat (i64 0), <8 x i64> %v73
  %v75 = and <8 x i64> %v74, splat (i64 3689348814741910323)
  %v76 = add <8 x i64> %v71, %v75
  %v77 = and <8 x i64> %v76, splat (i64 1085102592571150095)
  %v79 = lshr <8 x i64> %v76, splat (i64 4)
  %v80 = select <8 x i1> %v78, <8 x i64> splat (i64 0), <8 x i64> %v79
  %v81 = and <8 x i64> %v80, splat (i64 1085102592571150095)
  %v82 = add <8 x i64> %v77, %v81
  %v83 = mul <8 x i64> %v82, splat (i64 72340172838076673)
  %v85 = lshr <8 x i64> %v83, splat (i64 56)
  %v86 = select <8 x i1> %v84, <8 x i64> splat (i64 0), <8 x i64> %v85
  %v87 = trunc <8 x i64> %v86 to <8 x i8>
  %v88 = zext <8 x i8> %v87 to <8 x i64>
  %v89 = mul <8 x i64> %v64, splat (i64 -1)
  %v92 = add <8 x i64> %v91, %v89
  %v93 = call <8 x i64> @llvm.smin.v8i64(<8 x i64> %v92, <8 x i64> %v88)
  %v94 = icmp eq <8 x i64> %v93, splat (i64 64)
  %v96 = bitcast <8 x i1> %v94 to i8
  %v97 = icmp ne i8 %v96, 0
  br i1 %v97, label %b98, label %b99
b98:
  store i64 0, ptr %v100
  %v108 = mul i64 %v24, 512
  %v110 = insertelement <1 x i64> poison, i64 %v108, i32 0
  %v111 = shufflevector <1 x i64> %v110, <1 x i64> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v112 = add <8 x i64> %v111, %v109
  %v119 = mul <8 x i64> %v64, splat (i64 8)
  br label %b101
b101:
  %v103 = load i64, ptr %v100
  %v104 = icmp sge i64 %v103, 64
  br i1 %v104, label %b102, label %b105
b105:
  %v106 = mul i64 %v103, 8
  %v107 = getelementptr i8, ptr %v16, i64 %v106
  %v113 = insertelement <1 x i64> poison, i64 %v103, i32 0
  %v114 = shufflevector <1 x i64> %v113, <1 x i64> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v115 = add <8 x i64> %v112, %v114
  %v120 = getelementptr i8, ptr %v107, <8 x i64> %v119
  %v121 = select <8 x i1> %v94, <8 x ptr> %v120, <8 x ptr> %v118
  %v122 = extractelement <8 x ptr> %v121, i32 0
  %v123 = extractelement <8 x ptr> %v121, i32 1
  %v124 = extractelement <8 x ptr> %v121, i32 2
  %v125 = extractelement <8 x ptr> %v121, i32 3
  %v126 = extractelement <8 x ptr> %v121, i32 4
  %v127 = extractelement <8 x ptr> %v121, i32 5
  %v128 = extractelement <8 x ptr> %v121, i32 6
  %v129 = extractelement <8 x ptr> %v121, i32 7
  %v130 = extractelement <8 x i64> %v115, i32 0
  store i64 %v130, ptr %v122, align 1
  %v131 = extractelement <8 x i64> %v115, i32 1
  store i64 %v131, ptr %v123, align 1
  %v132 = extractelement <8 x i64> %v115, i32 2
  store i64 %v132, ptr %v124, align 1
  %v133 = extractelement <8 x i64> %v115, i32 3
  store i64 %v133, ptr %v125, align 1
  %v134 = extractelement <8 x i64> %v115, i32 4
  store i64 %v134, ptr %v126, align 1
  %v135 = extractelement <8 x i64> %v115, i32 5
  store i64 %v135, ptr %v127, align 1
  %v136 = extractelement <8 x i64> %v115, i32 6
  store i64 %v136, ptr %v128, align 1
  %v137 = extractelement <8 x i64> %v115, i32 7
  store i64 %v137, ptr %v129, align 1
  %v138 = add nsw i64 %v103, 1
  store i64 %v138, ptr %v100
  br label %b101
b102:
  br label %b95
b139:
  br label %b99
b99:
  br label %b95
b95:
  %v140 = xor <8 x i1> %v94, splat (i1 -1)
  %v142 = bitcast <8 x i1> %v140 to i8
  %v143 = icmp ne i8 %v142, 0
  br i1 %v143, label %b144, label %b145
b144:
  %v146 = call <8 x i64> @llvm.smax.v8i64(<8 x i64> splat (i64 0), <8 x i64> %v93)
  %v147 = sub <8 x i64> %v146, splat (i64 0)
  %v148 = call <8 x i64> @llvm.umin.v8i64(<8 x i64> %v147, <8 x i64> splat (i64 4611686018427387904))
  store <8 x i64> %v62, ptr %v151
  store i64 0, ptr %v152
  %v190 = mul i64 %v24, 512
  %v191 = insertelement <1 x i64> poison, i64 %v190, i32 0
  %v192 = shufflevector <1 x i64> %v191, <1 x i64> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v193 = add <8 x i64> %v192, %v109
  %v208 = mul <8 x i64> %v64, splat (i64 8)
  br label %b153
b153:
  %v155 = load i64, ptr %v152
  %v156 = load <8 x i64>, ptr %v151
  %v157 = load i64, ptr %v1
  %v158 = sub i64 %v157, 31
  store i64 %v158, ptr %v1
  %v159 = load i64, ptr %v1
  %v160 = icmp slt i64 %v159, 0
  br i1 %v160, label %b161, label %b162, !prof !0
b161:
  store i64 524288, ptr %v1
  %v163 = call i64 @thalweg_poll(i64 %a1)
  %v164 = icmp slt i64 %v163, 0
  br i1 %v164, label %b165, label %b166
b165:
  %v167 = inttoptr i64 %a1 to ptr
  %v168 = load atomic i64, ptr %v167 seq_cst, align 8
  %v169 = icmp slt i64 %v168, 0
  %v170 = getelementptr i8, ptr %v167, i64 64
  %v171 = load atomic i64, ptr %v170 seq_cst, align 8
  %v172 = icmp sle i64 %v171, %v27
  %v173 = and i1 %v169, %v172
  br i1 %v173, label %b174, label %b175
b174:
  store i64 %v163, ptr %v0
  br label %b2
b176:
  br label %b175
b175:
  br label %b166
b166:
  br label %b162
b162:
  %v177 = insertelement <1 x i64> poison, i64 %v155, i32 0
  %v178 = shufflevector <1 x i64> %v177, <1 x i64> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v179 = icmp slt <8 x i64> %v178, %v148
  %v180 = and <8 x i1> %v140, %v179
  %v182 = bitcast <8 x i1> %v180 to i8
  %v183 = icmp ne i8 %v182, 0
  br i1 %v183, label %b184, label %b185
b184:
  br label %b181
b186:
  br label %b185
b185:
  store <8 x i64> %v156, ptr %v150
  br label %b149
b187:
  br label %b181
b181:
  %v188 = mul i64 %v155, 8
  %v189 = getelementptr i8, ptr %v16, i64 %v188
  %v194 = sub <8 x i64> %v156, splat (i64 1)
  %v195 = and <8 x i64> %v156, %v194
  %v196 = xor <8 x i64> %v156, %v195
  %v197 = sitofp <8 x i64> %v196 to <8 x double>
  %v198 = bitcast <8 x double> %v197 to <8 x i64>
  %v201 = ashr <8 x i64> %v198, %v200
  %v202 = and <8 x i64> %v201, splat (i64 2047)
  %v203 = sub <8 x i64> %v202, splat (i64 1023)
  %v204 = add <8 x i64> %v193, %v203
  %v209 = getelementptr i8, ptr %v189, <8 x i64> %v208
  %v210 = select <8 x i1> %v180, <8 x ptr> %v209, <8 x ptr> %v207
  %v211 = extractelement <8 x ptr> %v210, i32 0
  %v212 = extractelement <8 x ptr> %v210, i32 1
  %v213 = extractelement <8 x ptr> %v210, i32 2
  %v214 = extractelement <8 x ptr> %v210, i32 3
  %v215 = extractelement <8 x ptr> %v210, i32 4
  %v216 = extractelement <8 x ptr> %v210, i32 5
  %v217 = extractelement <8 x ptr> %v210, i32 6
  %v218 = extractelement <8 x ptr> %v210, i32 7
  %v219 = extractelement <8 x i64> %v204, i32 0
  store i64 %v219, ptr %v211, align 1
  %v220 = extractelement <8 x i64> %v204, i32 1
  store i64 %v220, ptr %v212, align 1
  %v221 = extractelement <8 x i64> %v204, i32 2
  store i64 %v221, ptr %v213, align 1
  %v222 = extractelement <8 x i64> %v204, i32 3
  store i64 %v222, ptr %v214, align 1
  %v223 = extractelement <8 x i64> %v204, i32 4
  store i64 %v223, ptr %v215, align 1
  %v224 = extractelement <8 x i64> %v204, i32 5
  store i64 %v224, ptr %v216, align 1
  %v225 = extractelement <8 x i64> %v204, i32 6
  store i64 %v225, ptr %v217, align 1
  %v226 = extractelement <8 x i64> %v204, i32 7
  store i64 %v226, ptr %v218, align 1
  %v227 = select <8 x i1> %v179, <8 x i64> %v195, <8 x i64> %v156
  store <8 x i64> %v227, ptr %v151
  %v228 = add nsw i64 %v155, 1
  store i64 %v228, ptr %v152
  br label %b153
b154:
  %v229 = load <8 x i64>, ptr %v151
  br label %b149
b149:
  %v230 = load <8 x i64>, ptr %v150
  br label %b141
b231:
  br label %b145
b145:
  br label %b141
b141:
  br label %b48
b232:
  br label %b59
b59:
  %v234 = mul i64 %v49, -1
  %v235 = add i64 %v56, %v234
  %v236 = call i64 @llvm.smin.i64(i64 8, i64 %v235)
  %v237 = trunc i64 %v236 to i32
  %v238 = insertelement <1 x i32> poison, i32 %v237, i32 0
  %v239 = shufflevector <1 x i32> %v238, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v240 = icmp slt <8 x i32> %v233, %v239
  %v241 = mul i64 %v49, 8
  %v242 = getelementptr i8, ptr %v6, i64 %v241
  %v243 = call <8 x i64> @llvm.masked.load.v8i64.p0(ptr %v242, i32 1, <8 x i1> %v240, <8 x i64> zeroinitializer)
  %v244 = getelementptr i8, ptr %v10, i64 %v241
  %v245 = call <8 x i64> @llvm.masked.load.v8i64.p0(ptr %v244, i32 1, <8 x i1> %v240, <8 x i64> zeroinitializer)
  %v246 = and <8 x i64> %v243, splat (i64 6148914691236517205)
  %v247 = lshr <8 x i64> %v243, splat (i64 1)
  %v248 = select <8 x i1> %v66, <8 x i64> splat (i64 0), <8 x i64> %v247
  %v249 = and <8 x i64> %v248, splat (i64 6148914691236517205)
  %v250 = add <8 x i64> %v246, %v249
  %v251 = and <8 x i64> %v250, splat (i64 3689348814741910323)
  %v252 = lshr <8 x i64> %v250, splat (i64 2)
  %v253 = select <8 x i1> %v72, <8 x i64> splat (i64 0), <8 x i64> %v252
  %v254 = and <8 x i64> %v253, splat (i64 3689348814741910323)
  %v255 = add <8 x i64> %v251, %v254
  %v256 = and <8 x i64> %v255, splat (i64 1085102592571150095)
  %v257 = lshr <8 x i64> %v255, splat (i64 4)
  %v258 = select <8 x i1> %v78, <8 x i64> splat (i64 0), <8 x i64> %v257
  %v259 = and <8 x i64> %v258, splat (i64 1085102592571150095)
  %v260 = add <8 x i64> %v256, %v259
  %v261 = mul <8 x i64> %v260, splat (i64 72340172838076673)
  %v262 = lshr <8 x i64> %v261, splat (i64 56)
  %v263 = select <8 x i1> %v84, <8 x i64> splat (i64 0), <8 x i64> %v262
  %v264 = trunc <8 x i64> %v263 to <8 x i8>
  %v265 = zext <8 x i8> %v264 to <8 x i64>
  %v266 = mul <8 x i64> %v245, splat (i64 -1)
  %v267 = add <8 x i64> %v91, %v266
  %v268 = call <8 x i64> @llvm.smin.v8i64(<8 x i64> %v267, <8 x i64> %v265)
  %v269 = icmp eq <8 x i64> %v268, splat (i64 64)
  %v270 = and <8 x i1> %v240, %v269
  %v272 = bitcast <8 x i1> %v270 to i8
  %v273 = icmp ne i8 %v272, 0
  br i1 %v273, label %b274, label %b275
b274:
  store i64 0, ptr %v276
  %v284 = mul i64 %v49, 64
  %v285 = insertelement <1 x i64> poison, i64 %v284, i32 0
  %v286 = shufflevector <1 x i64> %v285, <1 x i64> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v287 = add <8 x i64> %v286, %v109
  %v294 = mul <8 x i64> %v245, splat (i64 8)
  br label %b277
b277:
  %v279 = load i64, ptr %v276
  %v280 = icmp sge i64 %v279, 64
  br i1 %v280, label %b278, label %b281
b281:
  %v282 = mul i64 %v279, 8
  %v283 = getelementptr i8, ptr %v16, i64 %v282
  %v288 = insertelement <1 x i64> poison, i64 %v279, i32 0
  %v289 = shufflevector <1 x i64> %v288, <1 x i64> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v290 = add <8 x i64> %v287, %v289
  %v295 = getelementptr i8, ptr %v283, <8 x i64> %v294
  %v296 = select <8 x i1> %v270, <8 x ptr> %v295, <8 x ptr> %v293
  %v297 = extractelement <8 x ptr> %v296, i32 0
  %v298 = extractelement <8 x ptr> %v296, i32 1
  %v299 = extractelement <8 x ptr> %v296, i32 2
  %v300 = extractelement <8 x ptr> %v296, i32 3
  %v301 = extractelement <8 x ptr> %v296, i32 4
  %v302 = extractelement <8 x ptr> %v296, i32 5
  %v303 = extractelement <8 x ptr> %v296, i32 6
  %v304 = extractelement <8 x ptr> %v296, i32 7
  %v305 = extractelement <8 x i64> %v290, i32 0
  store i64 %v305, ptr %v297, align 1
  %v306 = extractelement <8 x i64> %v290, i32 1
  store i64 %v306, ptr %v298, align 1
  %v307 = extractelement <8 x i64> %v290, i32 2
  store i64 %v307, ptr %v299, align 1
  %v308 = extractelement <8 x i64> %v290, i32 3
  store i64 %v308, ptr %v300, align 1
  %v309 = extractelement <8 x i64> %v290, i32 4
  store i64 %v309, ptr %v301, align 1
  %v310 = extractelement <8 x i64> %v290, i32 5
  store i64 %v310, ptr %v302, align 1
  %v311 = extractelement <8 x i64> %v290, i32 6
  store i64 %v311, ptr %v303, align 1
  %v312 = extractelement <8 x i64> %v290, i32 7
  store i64 %v312, ptr %v304, align 1
  %v313 = add nsw i64 %v279, 1
  store i64 %v313, ptr %v276
  br label %b277
b278:
  br label %b271
b314:
  br label %b275
b275:
  br label %b271
b271:
  %v315 = xor <8 x i1> %v269, splat (i1 -1)
  %v316 = and <8 x i1> %v240, %v315
  %v318 = bitcast <8 x i1> %v316 to i8
  %v319 = icmp ne i8 %v318, 0
  br i1 %v319, label %b320, label %b321
b320:
  %v322 = call <8 x i64> @llvm.smax.v8i64(<8 x i64> splat (i64 0), <8 x i64> %v268)
  %v323 = sub <8 x i64> %v322, splat (i64 0)
  %v324 = call <8 x i64> @llvm.umin.v8i64(<8 x i64> %v323, <8 x i64> splat (i64 4611686018427387904))
  store <8 x i64> %v243, ptr %v327
  store i64 0, ptr %v328
  %v366 = mul i64 %v49, 64
  %v367 = insertelement <1 x i64> poison, i64 %v366, i32 0
  %v368 = shufflevector <1 x i64> %v367, <1 x i64> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v369 = add <8 x i64> %v368, %v109
  %v382 = mul <8 x i64> %v245, splat (i64 8)
  br label %b329
b329:
  %v331 = load i64, ptr %v328
  %v332 = load <8 x i64>, ptr %v327
  %v333 = load i64, ptr %v1
  %v334 = sub i64 %v333, 31
  store i64 %v334, ptr %v1
  %v335 = load i64, ptr %v1
  %v336 = icmp slt i64 %v335, 0
  br i1 %v336, label %b337, label %b338, !prof !0
b337:
  store i64 524288, ptr %v1
  %v339 = call i64 @thalweg_poll(i64 %a1)
  %v340 = icmp slt i64 %v339, 0
  br i1 %v340, label %b341, label %b342
b341:
  %v343 = inttoptr i64 %a1 to ptr
  %v344 = load atomic i64, ptr %v343 seq_cst, align 8
  %v345 = icmp slt i64 %v344, 0
  %v346 = getelementptr i8, ptr %v343, i64 64
  %v347 = load atomic i64, ptr %v346 seq_cst, align 8
  %v348 = icmp sle i64 %v347, %v27
  %v349 = and i1 %v345, %v348
  br i1 %v349, label %b350, label %b351
b350:
  store i64 %v339, ptr %v0
  br label %b2
b352:
  br label %b351
b351:
  br label %b342
b342:
  br label %b338
b338:
  %v353 = insertelement <1 x i64> poison, i64 %v331, i32 0
  %v354 = shufflevector <1 x i64> %v353, <1 x i64> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v355 = icmp slt <8 x i64> %v354, %v324
  %v356 = and <8 x i1> %v316, %v355
  %v358 = bitcast <8 x i1> %v356 to i8
  %v359 = icmp ne i8 %v358, 0
  br i1 %v359, label %b360, label %b361
b360:
  br label %b357
b362:
  br label %b361
b361:
  store <8 x i64> %v332, ptr %v326
  br label %b325
b363:
  br label %b357
b357:
  %v364 = mul i64 %v331, 8
  %v365 = getelementptr i8, ptr %v16, i64 %v364
  %v370 = sub <8 x i64> %v332, splat (i64 1)
  %v371 = and <8 x i64> %v332, %v370
  %v372 = xor <8 x i64> %v332, %v371
  %v373 = sitofp <8 x i64> %v372 to <8 x double>
  %v374 = bitcast <8 x double> %v373 to <8 x i64>
  %v375 = ashr <8 x i64> %v374, %v200
  %v376 = and <8 x i64> %v375, splat (i64 2047)
  %v377 = sub <8 x i64> %v376, splat (i64 1023)
  %v378 = add <8 x i64> %v369, %v377
  %v383 = getelementptr i8, ptr %v365, <8 x i64> %v382
  %v384 = select <8 x i1> %v356, <8 x ptr> %v383, <8 x ptr> %v381
  %v385 = extractelement <8 x ptr> %v384, i32 0
  %v386 = extractelement <8 x ptr> %v384, i32 1
  %v387 = extractelement <8 x ptr> %v384, i32 2
  %v388 = extractelement <8 x ptr> %v384, i32 3
  %v389 = extractelement <8 x ptr> %v384, i32 4
  %v390 = extractelement <8 x ptr> %v384, i32 5
  %v391 = extractelement <8 x ptr> %v384, i32 6
  %v392 = extractelement <8 x ptr> %v384, i32 7
  %v393 = extractelement <8 x i64> %v378, i32 0
  store i64 %v393, ptr %v385, align 1
  %v394 = extractelement <8 x i64> %v378, i32 1
  store i64 %v394, ptr %v386, align 1
  %v395 = extractelement <8 x i64> %v378, i32 2
  store i64 %v395, ptr %v387, align 1
  %v396 = extractelement <8 x i64> %v378, i32 3
  store i64 %v396, ptr %v388, align 1
  %v397 = extractelement <8 x i64> %v378, i32 4
  store i64 %v397, ptr %v389, align 1
  %v398 = extractelement <8 x i64> %v378, i32 5
  store i64 %v398, ptr %v390, align 1
  %v399 = extractelement <8 x i64> %v378, i32 6
  store i64 %v399, ptr %v391, align 1
  %v400 = extractelement <8 x i64> %v378, i32 7
  store i64 %v400, ptr %v392, align 1
  %v401 = select <8 x i1> %v355, <8 x i64> %v371, <8 x i64> %v332
  store <8 x i64> %v401, ptr %v327
  %v402 = add nsw i64 %v331, 1
  store i64 %v402, ptr %v328
  br label %b329
b330:
  %v403 = load <8 x i64>, ptr %v327
  br label %b325
b325:
  %v404 = load <8 x i64>, ptr %v326
  br label %b317
b405:
  br label %b321
b321:
  br label %b317
b317:
  br label %b48
b48:
  %v406 = add nsw i64 %v24, 1
  store i64 %v406, ptr %v21
  br label %b22
b23:
  br label %b2
b2:
  %v407 = load i64, ptr %v0
  ret i64 %v407
b408:
  unreachable
}
define internal i64 @task9_line48(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v37 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load i64, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load ptr, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load i64, ptr %v7
  %v9 = getelementptr i8, ptr %v3, i64 24
  %v10 = load ptr, ptr %v9
  %v11 = getelementptr i8, ptr %v3, i64 32
  %v12 = load i64, ptr %v11
  %v13 = getelementptr i8, ptr %v3, i64 40
  %v14 = load ptr, ptr %v13
  %v15 = getelementptr i8, ptr %v3, i64 48
  %v16 = load i64, ptr %v15
  %v17 = getelementptr i8, ptr %v3, i64 56
  %v18 = load i64, ptr %v17
  %v19 = getelementptr i8, ptr %v3, i64 64
  %v20 = load ptr, ptr %v19
  %v21 = getelementptr i8, ptr %v3, i64 72
  %v22 = load i64, ptr %v21
  %v23 = getelementptr i8, ptr %v3, i64 80
  %v24 = load ptr, ptr %v23
  %v25 = getelementptr i8, ptr %v3, i64 88
  %v26 = load i64, ptr %v25
  %v27 = getelementptr i8, ptr %v3, i64 96
  %v28 = load ptr, ptr %v27
  %v29 = getelementptr i8, ptr %v3, i64 104
  %v30 = load i64, ptr %v29
  %v31 = getelementptr i8, ptr %v3, i64 112
  %v32 = load ptr, ptr %v31
  %v33 = getelementptr i8, ptr %v3, i64 120
  %v34 = load i64, ptr %v33
  %v35 = add i64 0, %a2
  %v36 = add i64 0, %a3
  store i64 %v35, ptr %v37
  %v48 = add i64 %v4, -1
  %v49 = insertelement <1 x i64> poison, i64 %v48, i32 0
  %v50 = shufflevector <1 x i64> %v49, <1 x i64> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v93 = getelementptr i8, ptr %v14, i64 8
  %v142 = getelementptr i8, ptr %v6, i64 8
  br label %b38
b38:
  %v40 = load i64, ptr %v37
  %v41 = icmp sge i64 %v40, %v36
  br i1 %v41, label %b39, label %b42
b42:
  %v43 = sub i64 %v40, 0
  %v44 = mul i64 %v40, 64
  %v45 = getelementptr i8, ptr %v20, i64 %v44
  %v46 = load <8 x i64>, ptr %v45, align 1
  %v47 = call <8 x i64> @llvm.smax.v8i64(<8 x i64> %v46, <8 x i64> splat (i64 0))
  %v51 = call <8 x i64> @llvm.smin.v8i64(<8 x i64> %v47, <8 x i64> %v50)
  %v52 = mul <8 x i64> %v51, splat (i64 2)
  %v53 = extractelement <8 x i64> %v52, i32 0
  %v54 = mul i64 %v53, 8
  %v55 = getelementptr i8, ptr %v14, i64 %v54
  %v56 = extractelement <8 x i64> %v52, i32 1
  %v57 = mul i64 %v56, 8
  %v58 = getelementptr i8, ptr %v14, i64 %v57
  %v59 = extractelement <8 x i64> %v52, i32 2
  %v60 = mul i64 %v59, 8
  %v61 = getelementptr i8, ptr %v14, i64 %v60
  %v62 = extractelement <8 x i64> %v52, i32 3
  %v63 = mul i64 %v62, 8
  %v64 = getelementptr i8, ptr %v14, i64 %v63
  %v65 = extractelement <8 x i64> %v52, i32 4
  %v66 = mul i64 %v65, 8
  %v67 = getelementptr i8, ptr %v14, i64 %v66
  %v68 = extractelement <8 x i64> %v52, i32 5
  %v69 = mul i64 %v68, 8
  %v70 = getelementptr i8, ptr %v14, i64 %v69
  %v71 = extractelement <8 x i64> %v52, i32 6
  %v72 = mul i64 %v71, 8
  %v73 = getelementptr i8, ptr %v14, i64 %v72
  %v74 = extractelement <8 x i64> %v52, i32 7
  %v75 = mul i64 %v74, 8
  %v76 = getelementptr i8, ptr %v14, i64 %v75
  %v77 = load double, ptr %v55, align 1
  %v78 = load double, ptr %v58, align 1
  %v79 = load double, ptr %v61, align 1
  %v80 = load double, ptr %v64, align 1
  %v81 = load double, ptr %v67, align 1
  %v82 = load double, ptr %v70, align 1
  %v83 = load double, ptr %v73, align 1
  %v84 = load double, ptr %v76, align 1
  %v85 = insertelement <8 x double> poison, double %v77, i32 0
  %v86 = insertelement <8 x double> %v85, double %v78, i32 1
  %v87 = insertelement <8 x double> %v86, double %v79, i32 2
  %v88 = insertelement <8 x double> %v87, double %v80, i32 3
  %v89 = insertelement <8 x double> %v88, double %v81, i32 4
  %v90 = insertelement <8 x double> %v89, double %v82, i32 5
  %v91 = insertelement <8 x double> %v90, double %v83, i32 6
  %v92 = insertelement <8 x double> %v91, double %v84, i32 7
  %v94 = getelementptr i8, ptr %v93, i64 %v54
  %v95 = getelementptr i8, ptr %v93, i64 %v57
  %v96 = getelementptr i8, ptr %v93, i64 %v60
  %v97 = getelementptr i8, ptr %v93, i64 %v63
  %v98 = getelementptr i8, ptr %v93, i64 %v66
  %v99 = getelementptr i8, ptr %v93, i64 %v69
  %v100 = getelementptr i8, ptr %v93, i64 %v72
  %v101 = getelementptr i8, ptr %v93, i64 %v75
  %v102 = load double, ptr %v94, align 1
  %v103 = load double, ptr %v95, align 1
  %v104 = load double, ptr %v96, align 1
  %v105 = load double, ptr %v97, align 1
  %v106 = load double, ptr %v98, align 1
  %v107 = load double, ptr %v99, align 1
  %v108 = load double, ptr %v100, align 1
  %v109 = load double, ptr %v101, align 1
  %v110 = insertelement <8 x double> poison, double %v102, i32 0
  %v111 = insertelement <8 x double> %v110, double %v103, i32 1
  %v112 = insertelement <8 x double> %v111, double %v104, i32 2
  %v113 = insertelement <8 x double> %v112, double %v105, i32 3
  %v114 = insertelement <8 x double> %v113, double %v106, i32 4
  %v115 = insertelement <8 x double> %v114, double %v107, i32 5
  %v116 = insertelement <8 x double> %v115, double %v108, i32 6
  %v117 = insertelement <8 x double> %v116, double %v109, i32 7
  %v118 = getelementptr i8, ptr %v6, i64 %v54
  %v119 = getelementptr i8, ptr %v6, i64 %v57
  %v120 = getelementptr i8, ptr %v6, i64 %v60
  %v121 = getelementptr i8, ptr %v6, i64 %v63
  %v122 = getelementptr i8, ptr %v6, i64 %v66
  %v123 = getelementptr i8, ptr %v6, i64 %v69
  %v124 = getelementptr i8, ptr %v6, i64 %v72
  %v125 = getelementptr i8, ptr %v6, i64 %v75
  %v126 = load double, ptr %v118, align 1
  %v127 = load double, ptr %v119, align 1
  %v128 = load double, ptr %v120, align 1
  %v129 = load double, ptr %v121, align 1
  %v130 = load double, ptr %v122, align 1
  %v131 = load double, ptr %v123, align 1
  %v132 = load double, ptr %v124, align 1
  %v133 = load double, ptr %v125, align 1
  %v134 = insertelement <8 x double> poison, double %v126, i32 0
  %v135 = insertelement <8 x double> %v134, double %v127, i32 1
  %v136 = insertelement <8 x double> %v135, double %v128, i32 2
  %v137 = insertelement <8 x double> %v136, double %v129, i32 3
  %v138 = insertelement <8 x double> %v137, double %v130, i32 4
  %v139 = insertelement <8 x double> %v138, double %v131, i32 5
  %v140 = insertelement <8 x double> %v139, double %v132, i32 6
  %v141 = insertelement <8 x double> %v140, double %v133, i32 7
  %v143 = getelementptr i8, ptr %v142, i64 %v54
  %v144 = getelementptr i8, ptr %v142, i64 %v57
  %v145 = getelementptr i8, ptr %v142, i64 %v60
  %v146 = getelementptr i8, ptr %v142, i64 %v63
  %v147 = getelementptr i8, ptr %v142, i64 %v66
  %v148 = getelementptr i8, ptr %v142, i64 %v69
  %v149 = getelementptr i8, ptr %v142, i64 %v72
  %v150 = getelementptr i8, ptr %v142, i64 %v75
  %v151 = load double, ptr %v143, align 1
  %v152 = load double, ptr %v144, align 1
  %v153 = load double, ptr %v145, align 1
  %v154 = load double, ptr %v146, align 1
  %v155 = load double, ptr %v147, align 1
  %v156 = load double, ptr %v148, align 1
  %v157 = load double, ptr %v149, align 1
  %v158 = load double, ptr %v150, align 1
  %v159 = insertelement <8 x double> poison, double %v151, i32 0
  %v160 = insertelement <8 x double> %v159, double %v152, i32 1
  %v161 = insertelement <8 x double> %v160, double %v153, i32 2
  %v162 = insertelement <8 x double> %v161, double %v154, i32 3
  %v163 = insertelement <8 x double> %v162, double %v155, i32 4
  %v164 = insertelement <8 x double> %v163, double %v156, i32 5
  %v165 = insertelement <8 x double> %v164, double %v157, i32 6
  %v166 = insertelement <8 x double> %v165, double %v158, i32 7
  %v167 = fmul <8 x double> %v92, %v92
  %v168 = fmul <8 x double> %v117, %v117
  %v169 = fsub <8 x double> %v167, %v168
  %v170 = fadd <8 x double> %v169, %v141
  %v171 = fmul <8 x double> %v92, %v117
  %v172 = fmul <8 x double> %v117, %v92
  %v173 = fadd <8 x double> %v171, %v172
  %v174 = fadd <8 x double> %v173, %v166
  %v175 = mul i64 %v40, 128
  %v176 = getelementptr i8, ptr %v24, i64 %v175
  %v177 = shufflevector <8 x double> %v170, <8 x double> %v174, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v178 = shufflevector <16 x double> %v177, <16 x double> poison, <16 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11, i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  store <16 x double> %v178, ptr %v176, align 1
  %v179 = getelementptr i8, ptr %v28, i64 %v175
  %v180 = shufflevector <8 x double> %v141, <8 x double> %v166, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v181 = shufflevector <16 x double> %v180, <16 x double> poison, <16 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11, i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  store <16 x double> %v181, ptr %v179, align 1
  %v182 = extractelement <8 x i64> %v51, i32 0
  %v183 = mul i64 %v182, 8
  %v184 = getelementptr i8, ptr %v10, i64 %v183
  %v185 = extractelement <8 x i64> %v51, i32 1
  %v186 = mul i64 %v185, 8
  %v187 = getelementptr i8, ptr %v10, i64 %v186
  %v188 = extractelement <8 x i64> %v51, i32 2
  %v189 = mul i64 %v188, 8
  %v190 = getelementptr i8, ptr %v10, i64 %v189
  %v191 = extractelement <8 x i64> %v51, i32 3
  %v192 = mul i64 %v191, 8
  %v193 = getelementptr i8, ptr %v10, i64 %v192
  %v194 = extractelement <8 x i64> %v51, i32 4
  %v195 = mul i64 %v194, 8
  %v196 = getelementptr i8, ptr %v10, i64 %v195
  %v197 = extractelement <8 x i64> %v51, i32 5
  %v198 = mul i64 %v197, 8
  %v199 = getelementptr i8, ptr %v10, i64 %v198
  %v200 = extractelement <8 x i64> %v51, i32 6
  %v201 = mul i64 %v200, 8
  %v202 = getelementptr i8, ptr %v10, i64 %v201
  %v203 = extractelement <8 x i64> %v51, i32 7
  %v204 = mul i64 %v203, 8
  %v205 = getelementptr i8, ptr %v10, i64 %v204
  %v206 = load i64, ptr %v184, align 1
  %v207 = load i64, ptr %v187, align 1
  %v208 = load i64, ptr %v190, align 1
  %v209 = load i64, ptr %v193, align 1
  %v210 = load i64, ptr %v196, align 1
  %v211 = load i64, ptr %v199, align 1
  %v212 = load i64, ptr %v202, align 1
  %v213 = load i64, ptr %v205, align 1
  %v214 = insertelement <8 x i64> poison, i64 %v206, i32 0
  %v215 = insertelement <8 x i64> %v214, i64 %v207, i32 1
  %v216 = insertelement <8 x i64> %v215, i64 %v208, i32 2
  %v217 = insertelement <8 x i64> %v216, i64 %v209, i32 3
  %v218 = insertelement <8 x i64> %v217, i64 %v210, i32 4
  %v219 = insertelement <8 x i64> %v218, i64 %v211, i32 5
  %v220 = insertelement <8 x i64> %v219, i64 %v212, i32 6
  %v221 = insertelement <8 x i64> %v220, i64 %v213, i32 7
  %v222 = getelementptr i8, ptr %v32, i64 %v44
  store <8 x i64> %v221, ptr %v222, align 1
  %v223 = add nsw i64 %v40, 1
  store i64 %v223, ptr %v37
  br label %b38
b39:
  br label %b2
b2:
  %v224 = load i64, ptr %v0
  ret i64 %v224
b225:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
